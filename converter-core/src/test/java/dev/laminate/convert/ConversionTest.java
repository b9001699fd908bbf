package dev.laminate.convert;

import static dev.laminate.convert.TestConversion.partitions;
import static dev.laminate.convert.TestConversion.query;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.laminate.api.ColumnReport;
import dev.laminate.api.Options;
import dev.laminate.api.RejectedRecord;
import dev.laminate.parquet.EncodingOptions;
import dev.laminate.pipeline.WriterOptions;
import dev.laminate.schema.Field;
import dev.laminate.schema.Schema;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConversionTest {
    private TestConversion job;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        job = new TestConversion(folder);
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(i -> line.apply(i) + "\n").collect(Collectors.joining());
    }

    private static String event(int id, String more) {
        return "{\"id\":" + id + ",\"ts\":\"2026-07-0" + (1 + id % 3) + "\",\"pad\":\"" + "x".repeat(60) + "\"" + more
                + "}";
    }

    @Test
    void fortyLateFieldsCostNoSecondRun() throws Exception {
        job.put("a", lines(40_000, i -> event(i, i % 1000 == 999 ? ",\"late" + i + "\":{\"n\":" + i + "}" : "")));
        ConversionResult result = job.with(Options.SAMPLE, 10).run();

        assertThat(job.unitsRun).isEqualTo(1);
        assertThat(query(result, "count(*), sum(late999.n), sum(late39999.n)")).containsExactly("40000|999|39999");
    }

    @Test
    void aWideTablesFileEndsBeforeItsFooterOutgrowsTheHeapUnlessItIsAPlainFile() throws Exception {
        job.put("a", lines(2000, i -> "{\"k" + i + "\":" + i + "}"));
        Schema wide = job.run().schema();
        WriterOptions table = new WriterOptions(256_000_000, EncodingOptions.DEFAULT);

        assertThat(table.allows(1_000_000, 5, wide)).isTrue();
        assertThat(table.allows(1_000_000, 101, wide)).isFalse();
        assertThat(new WriterOptions(Long.MAX_VALUE, EncodingOptions.DEFAULT).allows(1_000_000, 101, wide))
                .isTrue();
    }

    @Test
    void aMemberThatEveryObjectHasStaysWithItsRowWhenSomeRowsLackTheObject() throws Exception {
        job.put("a", lines(4, i -> "{\"id\":" + i + (i % 2 == 0 ? "}" : ",\"o\":{\"n\":" + i + "}}")));

        assertThat(query(job.run(), "id, o IS NULL, coalesce(o.n, -1)"))
                .containsExactly("0|true|-1", "1|false|1", "2|true|-1", "3|false|3");
    }

    @Test
    void manyLateTypeChangesCostOneMoreRun() throws Exception {
        job.put(
                "a",
                lines(
                        40_000,
                        i -> event(
                                i,
                                ",\"a\":" + (i == 20_000 ? "0.5" : "1") + ",\"b\":" + (i == 39_999 ? "\"x\"" : "1"))));
        ConversionResult result = job.with(Options.SAMPLE, 10).run();

        assertThat(job.unitsRun).isEqualTo(2);
        assertThat(result.columns())
                .extracting(ColumnReport::path, ColumnReport::type, ColumnReport::reason)
                .contains(tuple("a", "double", "a fraction at a:20001"), tuple("b", "string", "text at a:40000"));
        assertThat(result.warnings()).singleElement().asString().contains("--type b=long");
    }

    @Test
    void rangesOfOneFileShareFilesAndGetTheirTrueLineNumbers() throws Exception {
        String text = lines(20_000, i -> i % 7000 == 6999 ? "{bad" : event(i, i == 18_000 ? ",\"late\":0.5" : ""));
        job.put("a", text).unitBytes = 400_000;
        ConversionResult result = job.with(Options.SAMPLE, 10).run();

        assertThat(job.unitsRun).isEqualTo(5);
        assertThat(partitions(result)).containsExactly("dt=2026-07-01", "dt=2026-07-02", "dt=2026-07-03");
        assertThat(TestConversion.rejects(result.sources().get(0)))
                .extracting(RejectedRecord::line, RejectedRecord::offset, RejectedRecord::raw)
                .containsExactly(
                        tuple(7000L, (long) text.indexOf("{bad"), "{bad"),
                        tuple(14_000L, (long) text.lastIndexOf("{bad"), "{bad"));
        assertThat(result.columns()).extracting(ColumnReport::reason).contains("a fraction at a:18001");
        assertThat(result.sources().get(0).counts().records()).isEqualTo(20_000);
    }

    @Test
    void aSourceThatFailsLateLeavesNoTraceInRowsSchemaOrPartitioning() throws Exception {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(lines(60_000, i -> event(i, ",\"ghost\":1")).getBytes(UTF_8));
        }
        Files.write(job.file("a.gz"), Arrays.copyOf(zipped.toByteArray(), zipped.size() - 20));
        ConversionResult result = job.put("b", "{\"id\":1,\"time\":\"2026-08-01\"}\n")
                .put("c", "x,y\n1,2\n")
                .run();

        assertThat(result.schema().fields()).extracting(Field::name).containsExactly("id", "time", "_rescued");
        assertThat(partitions(result)).containsExactly("dt=2026-08-01");
        assertThat(result.sources().get(0).failure()).contains("a.gz");
        assertThat(result.sources().get(2).failure()).contains("bad records only", "CSV");
    }

    @Test
    void theRerunOfAKilledJobConvertsOnlyTheRest() throws Exception {
        job.put("a", lines(20_000, i -> i == 5 ? "{bad" : event(i, ""))).unitBytes = 400_000;
        job.unitsToLive = 3;
        assertThatThrownBy(job::run).hasMessage("killed");

        job.unitsToLive = Integer.MAX_VALUE;
        job.unitsRun = 0;
        ConversionResult result = job.run();

        assertThat(job.unitsRun).isEqualTo(2);
        assertThat(query(result, "count(*), count(DISTINCT id)")).containsExactly("19999|19999");
        assertThat(TestConversion.rejects(result.sources().get(0)))
                .extracting(RejectedRecord::line)
                .containsExactly(6L);

        job.unitsRun = 0;
        job.with(Options.TYPE, "id=string").run();
        assertThat(job.unitsRun).as("with other options").isEqualTo(5);
    }

    @Test
    void manyPartitionsOverTheBudgetStillGetOneFileEach() throws Exception {
        job.put(
                "a",
                lines(
                        60_000,
                        i -> "{\"id\":" + i + ",\"ts\":" + (1_500_000_000L + i % 150 * 86_400L) + ",\"pad\":\""
                                + "x".repeat(50) + "\"}"));
        ConversionResult result = job.with(Options.MEMORY, "1MB").run();

        assertThat(partitions(result)).hasSize(150).doesNotHaveDuplicates();
        assertThat(query(result, "id").subList(0, 400))
                .isEqualTo(IntStream.range(0, 400).mapToObj(i -> "" + 150 * i).toList());
    }

    @Test
    void aFieldThatAppearsWhileALargeFileIsOpenStillJoinsIt() throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        job.put("a", lines(30_000, i -> {
            byte[] noise = new byte[600];
            random.nextBytes(noise);
            return "{\"id\":" + i + ",\"noise\":\"" + Base64.getEncoder().encodeToString(noise)
                    + (i == 28_000 ? "\",\"late\":7}" : "\"}");
        }));
        ConversionResult result = job.with(Options.PARTITION_BY, "none")
                .with(Options.MEMORY, "16MB")
                .run();

        assertThat(result.files()).hasSize(1);
        assertThat(query(result, "list(id) = range(30000), sum(late)")).containsExactly("true|7");
    }

    @Test
    void shortRecordsOfAWideSchemaAllArrive() throws Exception {
        job.put("a", lines(20_000, i -> "{\"k" + i % 1500 + "\":" + i + "}"));
        ConversionResult result = job.with(Options.PARTITION_BY, "none").run();

        assertThat(query(result, "count(*), count(k0), max(k1499)")).containsExactly("20000|14|19499");
    }

    @Test
    void filesApproachTheFileSize() throws IOException {
        job.put("a", lines(60_000, i -> "{\"id\":" + i * 0x9E3779B97F4A7C15L + "}"));
        ConversionResult result = job.with(Options.FILE_SIZE, "100KB")
                .with(Options.PARTITION_BY, "none")
                .run();

        assertThat(result.files())
                .hasSizeBetween(5, 8)
                .allMatch(file -> file.summary().bytes() < 110_000);
    }

    @Test
    void theFilesOfUnitsAreJoinedOnlyWhenUnderHalfTheFileSize() throws Exception {
        job.unitBytes = 1;
        int[] starts = {0, 1000, 2000, 9500, 10_500, 11_500};
        for (int source = 0; source < starts.length - 1; source++) {
            int start = starts[source];
            job.put("s" + source, lines(starts[source + 1] - start, i -> {
                long noise = new SplittableRandom(start + i).nextLong();
                return "{\"id\":" + (start + i) + ",\"noise\":" + noise + "}";
            }));
        }
        ConversionResult result = job.with(Options.FILE_SIZE, "100KB")
                .with(Options.PARTITION_BY, "none")
                .with(Options.LINEAGE, true)
                .run();

        assertThat(result.files()).extracting(file -> file.summary().rows()).containsExactly(2000L, 7500L, 2000L);
        assertThat(query(result, "list(id) = range(11500)")).containsExactly("true");
    }

    @Test
    void aPlainFileHasRescuedOnlyWhenItIsNeeded() throws Exception {
        job.toPlainFile().put("a", "");
        assertThat(job.run().files())
                .singleElement()
                .matches(file -> file.summary().rows() == 0);

        job.put("a", lines(20_000, i -> event(i, "")));
        assertThat(job.run().schema().fields()).extracting(Field::name).containsExactly("id", "ts", "pad");

        ConversionResult result = job.put("b", "{\"pad\":\"\\ud83c\"}").run();
        assertThat(query(result, "count(*), max(_rescued::VARCHAR)"))
                .containsExactly("20001|[{\"path\":\"pad\",\"value\":\"\\ud83c\"}]");
    }

    @Test
    void theLimitStopsAtItsRowAndLaterRecordsDoNotTouchTheSchema() throws Exception {
        ConversionResult result = job.toPlainFile()
                .put("a", "{\"id\":1}\n")
                .put("b", "{\"id\":2}\n{\"id\":\"x\"}\n")
                .put("c", "{bad")
                .with(Options.LIMIT, 2)
                .run();

        assertThat(query(result, "id + 1")).containsExactly("2", "3");
        assertThat(result.sources()).allMatch(source -> source.failure() == null);
    }

    @Test
    void theSampleFixesTheSchemaUnderFreezeAndFail() throws Exception {
        job.put("a", "{\"id\":1}\n{\"id\":\"x\",\"more\":2}\n").with(Options.SAMPLE, 1);
        ConversionResult frozen = job.with(Options.ON_DRIFT, "freeze").run();

        assertThat(query(frozen, "id, _rescued"))
                .containsExactly("1|null", "null|[{\"path\":\"id\",\"value\":\"x\"},{\"path\":\"more\",\"value\":2}]");
        assertThat(frozen.warnings())
                .containsExactly(
                        "1 value is in _rescued because id does not fit its type, long, first at a:2. 'laminate retype TARGET id=string' moves them back",
                        "1 value is in _rescued because more is not in the schema, first at a:2");
        assertThatThrownBy(job.with(Options.ON_DRIFT, "fail")::run)
                .hasMessageStartingWith("At a:2, id does not fit its type, long");
    }

    @Test
    void lineageAndPathColumnsSayWhereARowCameFrom() throws Exception {
        job.put("region=eu%2Fwest/a", "\n{\"region\":1}\n").put("z", "{\"region\":2}");
        ConversionResult result = job.with(Options.LINEAGE, true)
                .with(Options.PATH_COLUMNS, true)
                .with(Options.PARTITION_BY, "none")
                .run();

        assertThat(query(result, "region, region_2, _source[-2:], _line"))
                .containsExactly("1|eu/west|/a|2", "2|null|/z|1");
    }

    @Test
    void anOptionWhosePathMatchesNothingGetsTheNearestName() throws IOException {
        assertThat(job.put("a", "{\"amount\":1}")
                        .with(Options.TYPE, "amuont=double")
                        .run()
                        .warnings())
                .containsExactly("--type names amuont, which is no field of the records; the nearest is amount");
    }
}
