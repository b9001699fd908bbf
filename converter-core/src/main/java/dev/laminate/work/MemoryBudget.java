package dev.laminate.work;

import java.util.concurrent.atomic.AtomicInteger;

/** The bytes that buffers may take, shared equally by whatever work is under way. */
public final class MemoryBudget {
    /** What a stage may take however small the budget is, because it could not work well with less. */
    public static final long WORKING_MINIMUM = 4 << 20;

    /** More buys nothing: row groups are full long before. */
    private static final long MOST_USEFUL_PER_CORE = 512L << 20;

    /** A thread keeps a long record in a dozen forms, from text to compressed page, and the collector needs room. */
    public static final int HEAP_PER_RECORD_BYTE = 25;

    private static final long HEAP_PER_THREAD = 48 << 20;

    private final long total;
    private final AtomicInteger holders = new AtomicInteger();

    /** A budget of this size, or as much of it as fits the heap. */
    public MemoryBudget(long bytes) {
        total = Math.min(bytes, Runtime.getRuntime().maxMemory() / 2);
    }

    /** The rest of the heap is for each thread's working arrays, and for the garbage collector. */
    public static MemoryBudget ofHeap() {
        Runtime runtime = Runtime.getRuntime();
        return new MemoryBudget(
                Math.min(runtime.maxMemory() / 3, MOST_USEFUL_PER_CORE * runtime.availableProcessors()));
    }

    /** So many threads, or as many as the heap has room for: their working arrays are outside the budget. */
    public static int threadsThatFit(int wanted) {
        return (int) Math.min(wanted, Math.max(2, Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD));
    }

    /** Takes a share until it is closed. */
    public Share share() {
        holders.incrementAndGet();
        return new Share();
    }

    /** One holder's part. It shrinks when others join, so ask again before each decision. */
    public final class Share implements AutoCloseable {
        private Share() {}

        public long bytes() {
            return total / Math.max(1, holders.get());
        }

        /** The length of the record that the holder's part of the heap has room to convert. */
        public long longestRecord() {
            return Runtime.getRuntime().maxMemory() / HEAP_PER_RECORD_BYTE / Math.max(1, holders.get());
        }

        @Override
        public void close() {
            holders.decrementAndGet();
        }
    }
}
