package dev.laminate.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConvertCommandTest {
    private static final String RECORD = "{\"id\": 1, \"ts\": \"2026-07-01T10:00:00Z\"}\n";

    private Path landing;
    private Path table;

    @BeforeEach
    void makeFolders(@TempDir Path folder) throws IOException {
        landing = Files.createDirectory(folder.resolve("landing"));
        table = folder.resolve("table");
    }

    @Test
    void theExampleConvertsWithALineForEachFileAndThenIsUnchanged() {
        Run run = Run.of("convert", "../examples/landing", table).expect(0);
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .containsPattern("(?m)^events-2026-07-02.jsonl +1,000 .* 9\\d\\.\\d%$")
                .containsPattern("(?m)^Total +3,000 ")
                .contains("Converted 3 sources", "Partitioned by ts", "3 partitions, dt=2026-07-01 to dt=2026-07-03");
        assertThat(Run.of("convert", "../examples/landing", table).expect(0).out())
                .contains("Nothing new", "3 sources unchanged");
    }

    @Test
    void rejectsAndFailedSourcesExitWith3AndSayWhereToLook() throws IOException {
        Files.writeString(landing.resolve("a.jsonl"), RECORD + "{broken\n");
        Files.writeString(landing.resolve("b.csv"), "id,ts\n1,2\n");
        Run run = Run.of("convert", landing, table).expect(3);
        assertThat(run.out()).contains("Rejected", "Set aside 1 record in " + table + "/_laminate/rejected/");
        assertThat(run.out()).containsPattern("b.csv +failed");
        assertThat(run.err()).contains("error: ", "b.csv");
    }

    @Test
    void aFailedJobStillPrintsItsReportAsJson() throws IOException {
        Run run = Run.of("convert", landing.resolve("nowhere"), table, "--json").expect(1);
        assertThat(run.json().path("state").asText()).isEqualTo("failed");
        assertThat(run.json().path("error").asText()).contains("nowhere");
        assertThat(run.err()).contains("nowhere");
        assertThat(table).doesNotExist();
    }

    @Test
    void aDryRunListsThePlanAndCreatesNothing() throws IOException {
        Files.writeString(landing.resolve("a.jsonl"), RECORD);
        assertThat(Run.of("convert", landing, table, "--dry-run").expect(0).out())
                .containsPattern("convert +a.jsonl")
                .contains("Would convert 1 source");
        assertThat(table).doesNotExist();
    }

    @Test
    void valuesThatLookLikeArgumentFilesOrVariablesReachTheJobAsTyped() throws IOException {
        Files.writeString(landing.resolve("a"), "{\"@timestamp\": \"2026-07-01\", \"${user.home}\": 1, \"kept\": 2}");
        JsonNode report = Run.of(
                        "convert",
                        landing,
                        table,
                        "--partition-by",
                        "@timestamp",
                        "--drop",
                        "\"${user.home}\"",
                        "--json")
                .expect(0)
                .json();
        assertThat(report.path("partitions").toString()).isEqualTo("[\"dt=2026-07-01\"]");
        assertThat(report.path("columns").findValuesAsText("path"))
                .contains("kept")
                .noneMatch(path -> path.contains("$"));
    }

    @Test
    void aFileNameCannotSteerTheTerminal() throws IOException {
        Files.writeString(landing.resolve("a\u001b[2J.jsonl"), RECORD);
        assertThat(Run.of("convert", landing, table).expect(0).out())
                .contains("a\\u001b[2J.jsonl")
                .doesNotContain("\u001b");
    }

    @Test
    void whatInferPrintsIsASchemaForConvert() throws IOException {
        Files.writeString(landing.resolve("a"), RECORD);
        Path schema = Files.writeString(
                table.resolveSibling("schema.json"),
                Run.of("infer", landing).expect(0).out());
        Files.writeString(landing.resolve("b"), RECORD.replace("1,", "\"one\","));
        assertThat(Run.of("convert", landing, table, "--schema", schema)
                        .expect(3)
                        .out())
                .contains("Kept 1 value in the column _rescued");
    }

    @Test
    void compactAndRetypeSayWhatTheyRewrote() throws IOException {
        for (String name : List.of("a", "b")) {
            Run.of("convert", Files.writeString(landing.resolve(name), RECORD), table)
                    .expect(0);
        }
        assertThat(Run.of("compact", table).expect(0).out()).contains("Rewrote 2 files", "2 rows");
        assertThat(Run.of("compact", table).expect(0).out()).contains("Nothing to rewrite");
        assertThat(Run.of("retype", table, "id=string").expect(0).out()).contains("Rewrote 1 file", "Schema: ");
        assertThat(Run.of("describe", table).expect(0).out())
                .containsPattern("(?m)^id +string")
                .contains("--type=id=string");
    }

    @Test
    void catAndVerifyReadTheTableBack() throws IOException {
        Path source = Files.writeString(landing.resolve("a"), RECORD + RECORD.replace("1,", "2,"));
        assertThat(Run.of("convert", landing, table).expect(0).out()).containsPattern("(?m)^a +2 .* none$");
        assertThat(Run.of("cat", table, "--where", "id > 1", "--select", "id")
                        .expect(0)
                        .out())
                .isEqualTo("{\"id\":2}\n");
        assertThat(Run.of("verify", table).expect(0).out()).contains("2 rows", "every value matches");

        FileTime converted = Files.getLastModifiedTime(source);
        Files.setLastModifiedTime(Files.writeString(source, RECORD + RECORD.replace("1,", "3,")), converted);
        assertThat(Run.of("verify", table).expect(1).out()).contains("1 difference");
    }

    @Test
    void verifyWarnsWhenItCanCompareNoRow() throws IOException {
        Path first = Files.writeString(landing.resolve("a"), RECORD);
        Path second = Files.writeString(landing.resolve("b"), RECORD);
        Path empty = Files.createFile(landing.resolve("c"));
        Run.of("convert", landing, table).expect(0);

        Files.delete(first);
        assertThat(Run.of("verify", table).expect(0).out()).contains("every value matches", "1 source, gone");

        Files.writeString(second, RECORD + RECORD);
        Run run = Run.of("verify", table).expect(0);
        assertThat(run.out()).contains("No row", "1 source, changed").doesNotContain("matches");
        assertThat(run.err()).contains("warning: Nothing was verified");

        Files.delete(empty);
        assertThat(Run.of("verify", table, "--json").expect(0).err()).contains("Nothing was verified");
    }

    @Test
    void aSignalCancelsAJobThatIsWaitingForInput() throws Exception {
        Path temporary = Files.createDirectory(table.resolveSibling("tmp"));
        Process job = convertInNewJvm("-Djava.io.tmpdir=" + temporary, "-", "--threads=2");
        try (OutputStream input = job.getOutputStream()) {
            // More than a pipe holds, so the write ends only once the job is reading.
            input.write(RECORD.repeat(50_000).getBytes(StandardCharsets.UTF_8));
            assertThat(job.toHandle().destroy()).isTrue();
            assertThat(job.waitFor()).isOne();
            assertThat(job.getErrorStream()).asString(StandardCharsets.UTF_8).contains("nothing will be committed");
        }
        assertThat(table).doesNotExist();
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void longRecordsConvertInAHeapThatCannotHoldOneForEachThread() throws Exception {
        byte[] noise = new byte[7_500_000];
        new Random(1).nextBytes(noise);
        String record =
                RECORD.replace("}", ", \"text\": \"" + Base64.getEncoder().encodeToString(noise) + "\"}");
        Files.writeString(landing.resolve("a.jsonl"), RECORD.repeat(100_000) + record.repeat(10));

        Process job = convertInNewJvm("-Xmx256m", landing.toString(), "--threads=4");

        assertThat(job.getErrorStream()).asString(StandardCharsets.UTF_8).isEmpty();
        assertThat(job.waitFor()).isZero();
        assertThat(Run.of("verify", table).expect(0).out()).contains("100,010 rows", "every value matches");
    }

    private Process convertInNewJvm(String jvmFlag, String source, String option) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        return new ProcessBuilder(
                        java,
                        jvmFlag,
                        "-cp",
                        classPath,
                        Main.class.getName(),
                        "convert",
                        source,
                        table.toString(),
                        option)
                .start();
    }

    @Test
    void anUnexpectedFailureIsOneLineAndNoStackTrace() {
        Cli cli = new Cli(List.of(new ConvertCommand(() -> {
            throw new OutOfMemoryError();
        })));
        Run run = Run.of(cli, new Object[] {"convert", landing, table}).expect(1);
        assertThat(run.err()).hasLineCount(1).contains("Out of memory", "JAVA_OPTS");
    }
}
