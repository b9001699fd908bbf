package dev.laminate.parquet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.laminate.columns.Rows;
import dev.laminate.error.LaminateException;
import dev.laminate.json.Words;
import dev.laminate.schema.Field;
import dev.laminate.schema.Kind;
import dev.laminate.schema.Schema;
import dev.laminate.schema.Type;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.NanoTime;
import org.apache.parquet.example.data.simple.SimpleGroup;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.Util;
import org.apache.parquet.hadoop.ParquetWriter;
import org.apache.parquet.hadoop.example.ExampleParquetWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.MessageTypeParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ParquetInputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void readsRequiredFieldsAndTheTypesOfOtherWriters(ParquetProperties.WriterVersion version) throws IOException {
        MessageType type = MessageTypeParser.parseMessageType("""
                message m {
                  required int32 small; required int32 unsigned (UINT_32); optional float ratio; required boolean flag;
                  required int64 at (TIMESTAMP_MILLIS); required int96 spark; required int32 price (DECIMAL(9,2));
                  required group tags (LIST) { repeated group list { required binary item (STRING); } }
                }""");
        Path file = folder.resolve("foreign.parquet");
        try (ParquetWriter<Group> writer = ExampleParquetWriter.builder(new LocalOutputFile(file))
                .withType(type)
                .withWriterVersion(version)
                .withCompressionCodec(CompressionCodecName.SNAPPY)
                .build()) {
            for (int row = 0; row < 2; row++) {
                Group group = new SimpleGroup(type)
                        .append("small", -7)
                        .append("unsigned", -1)
                        .append("flag", row == 1)
                        .append("at", 1500L)
                        .append("spark", new NanoTime(2_440_589, 5))
                        .append("price", -1234);
                Group tags = group.addGroup("tags");
                if (row == 1) {
                    group.add("ratio", 0.5f);
                    tags.addGroup("list").add("item", "a");
                    tags.addGroup("list").add("item", "b");
                }
                writer.write(group);
            }
        }
        String line =
                "{\"small\":-7,\"unsigned\":4294967295,\"ratio\":%s,\"flag\":%s,\"at\":\"1970-01-01T00:00:01.500Z\","
                        + "\"spark\":\"1970-01-02T00:00:00.000000005Z\",\"price\":-12.34,\"tags\":%s}";

        assertThat(TestFiles.lines(file))
                .containsExactly(line.formatted("null", false, "[]"), line.formatted(0.5, true, "[\"a\",\"b\"]"));
    }

    @Test
    void namesWhatItCannotRead() throws Exception {
        TestFiles.duckDb("COPY (SELECT 'a'::BLOB AS photo) TO '" + folder.resolve("blob.parquet") + "'");
        TestFiles.duckDb("COPY (SELECT 1 AS n) TO '" + folder.resolve("lz4.parquet") + "' (COMPRESSION lz4)");
        Files.writeString(folder.resolve("text.parquet"), "{\"this\": \"is JSON\"}");

        assertThatThrownBy(() -> TestFiles.lines(folder.resolve("blob.parquet")))
                .hasMessageStartingWith("blob.parquet cannot be read: column photo is binary");
        assertThatThrownBy(() -> TestFiles.lines(folder.resolve("lz4.parquet")))
                .hasMessageContaining("compressed with LZ4_RAW");
        assertThatThrownBy(() -> TestFiles.lines(folder.resolve("text.parquet")))
                .hasMessageStartingWith("text.parquet is not a Parquet file");
    }

    @Test
    void aFlippedBitInAPageIsFoundByItsChecksum() throws IOException {
        Path file = folder.resolve("flipped.parquet");
        TestFiles.write(
                file,
                EncodingOptions.DEFAULT,
                TestFiles.column(
                        Kind.LONG, new SplittableRandom(1).longs(100).boxed().toList()));
        byte[] bytes = Files.readAllBytes(file);
        bytes[300] ^= 1;
        Files.write(file, bytes);

        assertThatThrownBy(() -> TestFiles.lines(file))
                .isInstanceOf(LaminateException.class)
                .hasMessageContainingAll("flipped.parquet is damaged", "column x", "checksum");
    }

    @Test
    void aFooterThatLacksAColumnsChunkIsDamaged() throws IOException {
        Path file = folder.resolve("short.parquet");
        TestFiles.write(file, EncodingOptions.DEFAULT, TestFiles.column(Kind.LONG, List.of(1L)));
        byte[] bytes = Files.readAllBytes(file);
        int length = (int) Words.get(bytes, bytes.length - 8);
        int start = bytes.length - 8 - length;
        FileMetaData footer = Util.readFileMetaData(new ByteArrayInputStream(bytes, start, length));
        footer.row_groups.get(0).columns.clear();
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        Util.writeFileMetaData(footer, changed);
        // The reader stops where the shorter footer ends.
        System.arraycopy(changed.toByteArray(), 0, bytes, start, changed.size());
        Files.write(file, bytes);

        assertThatThrownBy(() -> TestFiles.lines(file))
                .isInstanceOf(LaminateException.class)
                .hasMessageContainingAll("short.parquet is damaged", "footer");
    }

    @Test
    void theFooterKeepsWhatParquetTypesCannotSay() throws IOException {
        Schema schema = new Schema(List.of(
                new Field(
                        1,
                        "ID",
                        "ID_2",
                        Field.Role.DATA,
                        new Type.Struct(List.of(
                                new Field(2, "\uD800", "\uFFFD", Field.Role.DATA, Type.Scalar.of(Kind.UNTYPED))))),
                new Field(
                        3, "n", "n", Field.Role.DATA, Type.Scalar.decimal(9, 2).asFixed()),
                Field.of("empty", Type.ListOf.of(Type.Scalar.of(Kind.EMPTY_OBJECT))),
                Field.RESCUED));
        Path file = folder.resolve("empty.parquet");
        try (OutputStream out = Files.newOutputStream(file)) {
            new ParquetOutput(out, schema).finish();
        }

        assertThat(TestFiles.open(file).schema()).isEqualTo(schema);
        assertThat(TestFiles.lines(file)).isEmpty();
    }

    @Test
    void aPatchAddsNullsThatKeepTheShapeOfTheRows() throws Exception {
        Path file = folder.resolve("older.parquet");
        TestFiles.duckDb("COPY (FROM (VALUES ([{'a': 1::BIGINT}, NULL]), ([]), (NULL)) AS t(items)) TO '" + file + "'");
        Type number = Type.Scalar.of(Kind.LONG);
        Schema newer = new Schema(List.of(
                Field.of(
                        "items",
                        Type.ListOf.of(new Type.Struct(
                                List.of(Field.of("a", number), Field.of("b", Type.ListOf.of(number)))))),
                Field.of("late", number)));
        try (ChunkDecoder decoder = new ChunkDecoder();
                ChunkEncoder encoder = new ChunkEncoder(EncodingOptions.DEFAULT)) {
            StoredRowGroup stored = TestFiles.open(file).rowGroups().get(0);
            Rows rows = new Rows();
            stored.open(stored.schema()).next(decoder, rows);
            EncodedRowGroup patched = RowGroupPatch.apply(encoder.encode(rows), newer, decoder, encoder);
            rows.reset(newer, patched.rows());
            newer.leaves().forEach(leaf -> decoder.decode(patched.chunks().get(leaf.index()), leaf, rows.column(leaf)));
            Rows grown = new Rows();
            stored.open(newer).next(decoder, grown);

            assertThat(TestFiles.lines(rows))
                    .isEqualTo(TestFiles.lines(grown))
                    .containsExactly(
                            "{\"items\":[{\"a\":1,\"b\":null},null],\"late\":null}",
                            "{\"items\":[],\"late\":null}",
                            "{\"items\":null,\"late\":null}");
        }
    }
}
