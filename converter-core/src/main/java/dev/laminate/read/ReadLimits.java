package dev.laminate.read;

/**
 * Sizes in bytes, which tests make tiny.
 *
 * @param block how much text a block aims for
 * @param buffered the longest record that the heap allows, counting the copies made while it is converted
 * @param record the longest record of all
 * @param readAhead how much text may wait in memory for its turn
 */
record ReadLimits(int block, int buffered, int record, long readAhead) {
    static final int MEGABYTE = 1 << 20;

    /** Even a record that is alone is held so many times while it is converted. */
    private static final int FEWEST_COPIES = 8;

    private static final int LONGEST_RECORD = 256 * MEGABYTE;

    static ReadLimits forHeap() {
        long heap = Runtime.getRuntime().maxMemory();
        int buffered = (int) Math.min(LONGEST_RECORD, heap / FEWEST_COPIES);
        // Just under half a megabyte, which G1 would give a whole region of its own.
        return new ReadLimits(500 << 10, buffered, LONGEST_RECORD, Math.min(64 * MEGABYTE, heap / 16));
    }
}
