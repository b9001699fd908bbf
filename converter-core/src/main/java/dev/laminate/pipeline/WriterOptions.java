package dev.laminate.pipeline;

import dev.laminate.api.JobSpec;
import dev.laminate.api.Options;
import dev.laminate.parquet.EncodingOptions;
import dev.laminate.schema.Schema;
import java.io.Serializable;

/** How large files grow, and how they are encoded. */
public record WriterOptions(long fileSize, EncodingOptions encoding) implements Serializable {
    /** A file's footer describes each chunk, and is on the heap while it is written or read. */
    private static final long MOST_CHUNKS =
            Math.min(200_000, Runtime.getRuntime().maxMemory() / (16 << 10));

    /** Whether a file may grow to this size. A plain file is never divided. */
    public boolean allows(long bytes, long rowGroups, Schema schema) {
        return fileSize == Long.MAX_VALUE
                || (bytes <= fileSize && rowGroups * schema.leaves().size() <= MOST_CHUNKS);
    }

    /** Whether a file is worth copying to join it to others. Half, so that no file that joining has filled is. */
    public boolean isSmall(long bytes) {
        return bytes < fileSize / 2;
    }

    public static WriterOptions of(JobSpec spec) {
        return new WriterOptions(
                spec.hasTarget() && spec.isPlainFile() ? Long.MAX_VALUE : spec.get(Options.FILE_SIZE),
                new EncodingOptions(
                        spec.get(Options.ENCODINGS),
                        spec.find(Options.ZSTD_LEVEL).orElse(null)));
    }
}
