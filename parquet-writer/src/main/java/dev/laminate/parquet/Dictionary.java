package dev.laminate.parquet;

import dev.laminate.columns.Column;
import dev.laminate.json.Words;
import dev.laminate.schema.Kind;
import dev.laminate.schema.Leaf;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The distinct values of one column, and each value's index among them. One instance serves column after column, so its
 * table stays in the cache.
 */
final class Dictionary {
    /** Readers keep a dictionary in memory and jump about in it. */
    private static final int MAX_BYTES = 2 << 20;

    private static final int FIRST_BATCH = 256;
    private static final int LARGEST_BATCH = 1 << 15;
    private static final int SLOTS_PER_ENTRY = 4;

    /** Such text fits two words, with its length in the last byte. */
    private static final int SHORT_TEXT = 2 * Long.BYTES - 1;

    /** By the length of a short text, the mask of its first word. Eight places earlier is that of its second. */
    private static final long[] MASKS = new long[Long.BYTES + SHORT_TEXT + 1];

    static {
        for (int i = 0; i < MASKS.length; i++) {
            MASKS[i] = Words.firstBytes(i - Long.BYTES);
        }
    }

    private final boolean sorts;
    private Column entries = new Column();
    private Column spare = new Column();
    private long[] indexes = new long[0];

    /** Open addressing. A slot holds an entry's index plus one, or 0. */
    private int[] slots = new int[0];

    /** The length of the part of {@link #slots} in use, less one. */
    private int slotMask;

    /** For each entry, its hash, and for text also its first two words, which settle most comparisons. */
    private int[] hashes = new int[0];

    private long[] heads = new long[0];

    /** @param sorts whether entries are sorted, which takes time and lets ZSTD see what neighbours have in common */
    Dictionary(boolean sorts) {
        this.sorts = sorts;
    }

    Column entries() {
        return entries;
    }

    long[] indexes() {
        return indexes;
    }

    int indexWidth() {
        return Math.max(1, BitPacking.width(entries.values - 1));
    }

    /** Indexes the column, or gives up as soon as it is plain that a dictionary will not pay. */
    boolean build(Leaf leaf, Column column) {
        int count = column.values;
        if (count == 0 || column.storage() == Kind.Storage.BIT || plainSize(column) / count > MAX_BYTES) {
            return false;
        }
        entries.reset(leaf);
        resize(Integer.highestOneBit(Math.min(count, FIRST_BATCH)) * 2 * SLOTS_PER_ENTRY);
        int batch = Math.max(FIRST_BATCH, Math.min(count / 16, LARGEST_BATCH));
        for (int from = 0; from < count; from += batch) {
            int to = Math.min(from + batch, count);
            if (indexes.length < to) {
                // Most columns that are given up on are so after the first batch.
                indexes = Arrays.copyOf(indexes, from == 0 ? to : count + count / 8);
            }
            if (column.storage().isBinary()) {
                indexText(column.bytes, column.offsets, from, to);
            } else {
                indexNumbers(column.numbers, from, to);
            }
            if (isHopeless(to, count)) {
                return false;
            }
        }
        if (sorts) {
            sort(leaf, count);
        }
        return true;
    }

    private void sort(Leaf leaf, int count) {
        Column unsorted = entries;
        byte[] bytes = unsorted.bytes;
        int[] offsets = unsorted.offsets;
        Comparator<Integer> byValue = unsorted.storage().isBinary()
                ? (a, b) -> Arrays.compareUnsigned(bytes, offsets[a], offsets[a + 1], bytes, offsets[b], offsets[b + 1])
                : Comparator.comparingLong(index -> unsorted.numbers[index]);
        entries = spare.reset(leaf);
        spare = unsorted;
        int[] ranks = new int[unsorted.values];
        IntStream.range(0, ranks.length).boxed().sorted(byValue).forEachOrdered(index -> {
            ranks[index] = entries.values;
            entries.append(unsorted, 0, 0, index, index + 1);
        });
        for (int i = 0; i < count; i++) {
            indexes[i] = ranks[(int) indexes[i]];
        }
    }

    /**
     * Among m values drawn from d possible ones, about m²/2d are repeats. With d over twice the column's length, four
     * fifths of its values would be entries. Sorted entries cost less, so they are given up on at twice that.
     */
    private boolean isHopeless(long seen, long count) {
        long repeats = seen - entries.values;
        return repeats * (sorts ? 8 : 4) * count < seen * seen || plainSize(entries) > MAX_BYTES;
    }

    /** About the bytes that a column's values take in the plain encoding. */
    static long plainSize(Column column) {
        return switch (column.storage()) {
            case BIT -> column.values / Byte.SIZE;
            case EIGHT_BYTES -> (long) column.values * Long.BYTES;
            case FOUR_BYTES, TEXT -> (long) column.values * Integer.BYTES + column.byteCount();
            case SIXTEEN_BYTES -> column.byteCount();
        };
    }

    private void indexNumbers(long[] numbers, int from, int to) {
        for (int i = from; i < to; i++) {
            indexes[i] = indexOf(numbers[i]);
        }
    }

    private int indexOf(long number) {
        int hash = mix(number);
        for (int slot = hash & slotMask; ; slot = (slot + 1) & slotMask) {
            int index = slots[slot] - 1;
            if (index < 0) {
                entries.addNumber(number);
                return occupy(slot, hash);
            }
            if (entries.numbers[index] == number) {
                return index;
            }
        }
    }

    private void indexText(byte[] bytes, int[] offsets, int from, int to) {
        for (int i = from; i < to; i++) {
            indexes[i] = indexOf(bytes, offsets[i], offsets[i + 1] - offsets[i]);
        }
    }

    private int indexOf(byte[] bytes, int start, int length) {
        int head = Math.min(length, SHORT_TEXT);
        long first = Words.get(bytes, start) & MASKS[Long.BYTES + head];
        long second = (Words.get(bytes, start + Long.BYTES) & MASKS[head])
                | ((long) Math.min(length, 0xFF) << (Long.SIZE - Byte.SIZE));
        long rest = length > SHORT_TEXT ? Words.hash(bytes, start + SHORT_TEXT, start + length) : 0;
        int hash = mix(first + second * Words.ODD_MULTIPLIER + rest);
        for (int slot = hash & slotMask; ; slot = (slot + 1) & slotMask) {
            int index = slots[slot] - 1;
            if (index < 0) {
                heads[2 * entries.values] = first;
                heads[2 * entries.values + 1] = second;
                entries.addBytes(bytes, start, length);
                return occupy(slot, hash);
            }
            if (heads[2 * index] == first
                    && heads[2 * index + 1] == second
                    && (length <= SHORT_TEXT || isEntry(index, bytes, start, length))) {
                return index;
            }
        }
    }

    private boolean isEntry(int index, byte[] bytes, int start, int length) {
        return Arrays.equals(
                entries.bytes, entries.offsets[index], entries.offsets[index + 1], bytes, start, start + length);
    }

    /** A product's high half depends on all the bits below it, so folding first lets every bit count. */
    private static int mix(long word) {
        return (int) (((word ^ (word >>> Integer.SIZE)) * Words.ODD_MULTIPLIER) >>> Integer.SIZE);
    }

    /** Records the entry that was just added. */
    private int occupy(int slot, int hash) {
        int index = entries.values - 1;
        slots[slot] = index + 1;
        hashes[index] = hash;
        if (entries.values * SLOTS_PER_ENTRY > slotMask) {
            resize(4 * (slotMask + 1));
        }
        return index;
    }

    private void resize(int slotCount) {
        if (slots.length < slotCount) {
            slots = new int[slotCount];
            hashes = Arrays.copyOf(hashes, slotCount / SLOTS_PER_ENTRY);
            heads = Arrays.copyOf(heads, 2 * hashes.length);
        } else {
            Arrays.fill(slots, 0, slotCount, 0);
        }
        slotMask = slotCount - 1;
        for (int index = 0; index < entries.values; index++) {
            int slot = hashes[index] & slotMask;
            while (slots[slot] != 0) {
                slot = (slot + 1) & slotMask;
            }
            slots[slot] = index + 1;
        }
    }
}
