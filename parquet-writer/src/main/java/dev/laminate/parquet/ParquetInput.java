package dev.laminate.parquet;

import dev.laminate.error.LaminateException;
import dev.laminate.json.Words;
import dev.laminate.schema.Field;
import dev.laminate.schema.Leaf;
import dev.laminate.schema.Schema;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.PageEncodingStats;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;

/**
 * An open Parquet file: Laminate's own, or another writer's with common types. It may be used from several threads. A
 * file that is damaged or beyond what is supported gives a {@link LaminateException} that names it.
 */
public final class ParquetInput {
    private static final byte[] MAGIC = {'P', 'A', 'R', '1'};
    private static final int TRAILER = Integer.BYTES + MAGIC.length;

    private final CachedTail file;
    private final FileMetaData footer;
    private final Schema schema;
    private final List<StoredRowGroup> rowGroups = new ArrayList<>();

    private ParquetInput(CachedTail file, FileMetaData footer) throws IOException {
        this.file = file;
        this.footer = footer;
        StoredSchema stored = new StoredSchema(footer.schema);
        List<Field> fields = stored.fields();
        for (KeyValue entry : Objects.requireNonNullElse(footer.key_value_metadata, List.<KeyValue>of())) {
            if (entry.key.equals(FieldMarks.KEY)) {
                fields = FieldMarks.apply(entry.value, fields);
            }
        }
        this.schema = new Schema(fields);
        footer.row_groups.removeIf(group -> group.num_rows <= 0);
        for (RowGroup group : footer.row_groups) {
            if (group.columns.size() != schema.leaves().size()
                    || !group.columns.stream().allMatch(ColumnChunk::isSetMeta_data)) {
                throw new IOException("a row group does not describe each column");
            }
            rowGroups.add(new StoredRowGroup(file, schema, stored.forms(), group));
        }
    }

    /** Reads the footer. {@code name} is for messages. */
    public static ParquetInput open(String name, long size, RangeReader reader) throws IOException {
        CachedTail file = new CachedTail(name, size, reader);
        byte[] trailer = size < MAGIC.length + TRAILER ? new byte[TRAILER] : file.read(size - TRAILER, TRAILER);
        if (!Arrays.equals(trailer, Integer.BYTES, TRAILER, MAGIC, 0, MAGIC.length)) {
            throw new LaminateException(name + " is not a Parquet file, or is cut off or encrypted");
        }
        int length = (int) Words.get(trailer, 0);
        byte[] footer = file.read(size - TRAILER - length, length);
        try {
            return new ParquetInput(file, Util.readFileMetaData(new ByteArrayInputStream(footer)));
        } catch (UnsupportedOperationException e) {
            throw file.unsupported(String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            throw file.damaged("its footer cannot be read", e);
        }
    }

    public Schema schema() {
        return schema;
    }

    public long rows() {
        return footer.num_rows;
    }

    /** The row groups that have rows. */
    public List<StoredRowGroup> rowGroups() {
        return Collections.unmodifiableList(rowGroups);
    }

    public FileSummary summary() {
        List<ColumnSummary> columns = new ArrayList<>();
        for (Leaf leaf : schema.leaves()) {
            ColumnSummary sum = ColumnSummary.EMPTY;
            for (RowGroup group : footer.row_groups) {
                sum = sum.plus(summary(group.columns.get(leaf.index()).meta_data));
            }
            columns.add(sum);
        }
        return new FileSummary(file.size(), footer.num_rows, footer.row_groups.size(), columns);
    }

    private static ColumnSummary summary(ColumnMetaData chunk) {
        List<String> encodings = new ArrayList<>();
        for (PageEncodingStats pages : Objects.requireNonNullElse(chunk.encoding_stats, List.<PageEncodingStats>of())) {
            if (pages.page_type != PageType.DICTIONARY_PAGE) {
                encodings.add(pages.encoding.name());
            }
        }
        long nulls = chunk.statistics == null ? 0 : chunk.statistics.null_count;
        return new ColumnSummary(
                chunk.total_compressed_size, chunk.total_uncompressed_size, chunk.num_values - nulls, nulls, encodings);
    }
}
