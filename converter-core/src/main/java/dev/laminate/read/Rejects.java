package dev.laminate.read;

import dev.laminate.json.Reject;
import dev.laminate.work.MemoryBudget;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.Consumer;

/** Reports the records of one input that never reach a block. */
record Rejects(int input, boolean keepText, ReadLimits limits, Consumer<Reject> consumer) {
    void withoutText(long line, long offset, String reason) {
        consumer.accept(new Reject(input, line, offset, reason, null));
    }

    void inView(Window window, long line, int start, int end, String reason) {
        ByteBuffer raw = keepText ? ByteBuffer.wrap(Arrays.copyOfRange(window.bytes(), start, end)) : null;
        consumer.accept(new Reject(input, line, window.offset() + start, reason, raw));
    }

    /** A record within the limit is not rejected for want of memory: its source fails, and so is tried again. */
    void overlong(long line, long offset, long length) {
        String size = "the record has " + megabytes(length);
        String envelope = "; if it wraps an array of records, give --records";
        if (length <= limits.record()) {
            long heap = ((length * MemoryBudget.HEAP_PER_RECORD_BYTE) >> 30) + 1;
            throw new BadSource(
                    line, size + ", too much for this heap; run with JAVA_OPTS=-Xmx" + heap + "g" + envelope);
        }
        withoutText(line, offset, size + ", over the limit of " + megabytes(limits.record()) + envelope);
    }

    static String megabytes(long bytes) {
        return (bytes + ReadLimits.MEGABYTE - 1) / ReadLimits.MEGABYTE + " MB";
    }
}
