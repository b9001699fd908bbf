package dev.laminate.json;

import java.util.Arrays;

/**
 * A reusable buffer of whole records from one input, separated only by white space and byte order marks. Whoever fills
 * it sets the fields and then calls {@link #end}.
 */
public final class Block {
    /** Readable bytes after the text, so that word-sized reads need no end check. */
    public static final int SLACK = 64;

    /** Only a long record makes a block grow beyond this. */
    public static final int LONGEST_USUAL = 1 << 20;

    public byte[] bytes = new byte[SLACK];
    public int length;

    /** The number of the job's input, a source or a byte range of one, that the text is from. */
    public int input;

    /** The line of the first byte, counted from 1 at the start of the input. */
    public long firstLine = 1;

    /** The offset of the first byte in the decompressed source. */
    public long firstOffset;

    /** Whether records may span lines. */
    public boolean multiline;

    /** Set by whoever asks for the block to be filled, to get less text than usual. */
    public int mostWanted = Integer.MAX_VALUE;

    private final LineIndex lines = new LineIndex();
    private boolean indexed;
    private long[] origins = new long[0];
    private int originCount;

    /** A line-framed block that holds a copy of the text. */
    public static Block of(byte[] text) {
        Block block = new Block();
        block.bytes = Arrays.copyOf(text, text.length + SLACK);
        block.end(text.length);
        return block;
    }

    /** Makes room for this much text, keeping what the buffer holds. */
    public void reserve(int capacity) {
        if (bytes.length - SLACK < capacity) {
            bytes = Arrays.copyOf(bytes, capacity + SLACK);
        }
    }

    /** Ends the text with the zero byte that stops the lexer. */
    public void end(int textLength) {
        length = textLength;
        bytes[textLength] = 0;
        indexed = false;
    }

    /** Where a text of at most {@code mostLines} lines ends, given that it may end at {@code limit}. */
    public int endOfLines(int limit, int mostLines) {
        return lines.build(bytes, limit, mostLines);
    }

    /** Like {@link #end}, at what {@link #endOfLines} has just returned, and so without looking for the lines again. */
    public void endIndexed(int textLength) {
        end(textLength);
        indexed = true;
    }

    public LineIndex lines() {
        if (!indexed) {
            endIndexed(endOfLines(length, Integer.MAX_VALUE));
        }
        return lines;
    }

    /** For text that was rewritten: says where its next record stood in the input. Call it for all records or none. */
    public void addOrigin(long line, long offset) {
        if (2 * originCount == origins.length) {
            origins = Arrays.copyOf(origins, Math.max(256, 2 * origins.length));
        }
        origins[2 * originCount] = line;
        origins[2 * originCount + 1] = offset;
        originCount++;
    }

    public void clearOrigins() {
        originCount = 0;
    }

    /** The input line of the given record, which has this many newlines before it in the block. */
    public long lineOf(int record, int newlines) {
        return originCount == 0 ? firstLine + newlines : origins[2 * record];
    }

    /** The input offset of the given record, which starts at this position in the block. */
    public long offsetOf(int record, int position) {
        return originCount == 0 ? firstOffset + position : origins[2 * record + 1];
    }
}
