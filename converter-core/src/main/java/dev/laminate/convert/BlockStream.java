package dev.laminate.convert;

import dev.laminate.json.Block;
import dev.laminate.json.Reject;
import dev.laminate.read.BlockFeed;
import dev.laminate.read.ReadOutcome;
import dev.laminate.scan.Layout;
import dev.laminate.scan.Scanner;
import dev.laminate.shape.PathMatches;
import dev.laminate.shape.Shaper;
import dev.laminate.work.PerThread;
import dev.laminate.work.WorkContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Gives the threads of a crew the blocks of some inputs. They take turns to read, then shape and scan side by side. */
public final class BlockStream implements AutoCloseable {
    /**
     * One block, valid until its thread asks for the next. Its places carry the number of its source.
     *
     * @param ticket what was drawn for it while blocks were still in order
     * @param index the place of its input in the stream's list
     * @param rejects in input order
     * @param filtered the records that {@code --where} removed
     */
    public record Scanned(
            long ticket, int index, Input input, Scanner scanner, List<Reject> rejects, int filtered, int textBytes) {}

    /** Even a null takes room, so few short records of a wide schema already make this many cells. */
    private static final long CELLS_PER_BLOCK = 2 << 20;

    private static final int SHORT_RECORD = 16;

    private final List<Input> inputs;
    private final WorkContext context;
    private final BlockFeed feed;
    private final PerThread<Tools> tools;
    private long bytesReported;
    private volatile int leaves;
    private long longestBlock = Long.MAX_VALUE;
    private int overlongBlock;

    private static final class Tools {
        final Block block = new Block();
        final Scanner scanner;
        final @Nullable Shaper shaper;
        int bytesPerRow = SHORT_RECORD;

        Tools(Reading reading, Layout layout) {
            scanner = new Scanner(layout);
            shaper = reading.shaping().isEmpty() ? null : new Shaper(reading.shaping());
        }
    }

    public BlockStream(List<Input> inputs, Reading reading, Layout layout, WorkContext context) {
        this.inputs = inputs;
        this.context = context;
        leaves = layout.schema().leaves().size();
        feed = new BlockFeed(context.store(), inputs.stream().map(Input::range).toList(), reading.options());
        tools = new PerThread<>(context.threads(), () -> new Tools(reading, layout));
    }

    /** Says how wide the schema has become that blocks are converted to. */
    void expectLeaves(int count) {
        leaves = count;
    }

    /** Makes the stream end early, at a block that has had to grow beyond this length for its record. */
    synchronized void stopAbove(long length) {
        longestBlock = Math.max(Block.LONGEST_USUAL, length);
    }

    /** The length of the block at which the stream has ended early, or 0. */
    synchronized int overlongBlock() {
        return overlongBlock;
    }

    /** The next block, scanned as far as its {@code maxRows}th record; null at the end. */
    public @Nullable Scanned next(int thread, long maxRows, LongSupplier tickets) {
        Tools mine = tools.get(thread);
        Block block = mine.block;
        List<Reject> rejects = new ArrayList<>();
        block.mostWanted = (int) Math.min(Integer.MAX_VALUE, CELLS_PER_BLOCK * mine.bytesPerRow / Math.max(1, leaves));
        long ticket;
        synchronized (this) {
            boolean more = overlongBlock == 0 && feed.next(block, rejects::add);
            context.progress().accept(feed.storedBytesRead() - bytesReported);
            bytesReported = feed.storedBytesRead();
            if (more && block.length > longestBlock) {
                overlongBlock = block.length;
            }
            if (!more || overlongBlock > 0) {
                return null;
            }
            ticket = tickets.getAsLong();
        }
        int index = block.input;
        int textBytes = block.length;
        rejects.removeIf(reject -> reject.input() != index);
        block.input = inputs.get(index).number();
        Shaper shaper = mine.shaper;
        mine.scanner.scan(shaper == null ? block : shaper.shape(block, rejects::add), maxRows);
        mine.bytesPerRow = Math.max(
                SHORT_RECORD,
                textBytes
                        / Math.max(1, mine.scanner.rows() + rejects.size() + (shaper == null ? 0 : shaper.filtered())));
        rejects.addAll(mine.scanner.rejects());
        rejects.sort(Comparator.comparingLong(Reject::offset));
        return new Scanned(
                ticket,
                index,
                inputs.get(index),
                mine.scanner,
                rejects,
                shaper == null ? 0 : shaper.filtered(),
                textBytes);
    }

    /** How an input ended; null if it has not been read to its end. */
    public synchronized @Nullable ReadOutcome outcome(int index) {
        return index < feed.finished() ? feed.outcome(index) : null;
    }

    public synchronized List<String> warnings() {
        return feed.warnings();
    }

    /** Which paths of the shaping options the records have had. */
    public PathMatches matches() {
        PathMatches matches = PathMatches.NONE;
        for (Tools each : tools.made()) {
            matches = each.shaper == null ? matches : matches.merge(each.shaper.matches());
        }
        return matches;
    }

    @Override
    public void close() {
        feed.close();
    }
}
