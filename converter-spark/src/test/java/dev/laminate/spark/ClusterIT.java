package dev.laminate.spark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.laminate.api.JobSpec;
import dev.laminate.api.Laminate;
import dev.laminate.api.Options;
import dev.laminate.api.Report;
import dev.laminate.store.Entry;
import dev.laminate.store.Listing;
import dev.laminate.store.Location;
import dev.laminate.store.Stores;
import dev.laminate.store.s3.FaultProxy;
import dev.laminate.store.s3.S3Server;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The shaded jar on a standalone cluster, from S3 to S3, beside the same job on this process's threads. */
final class ClusterIT {
    private static final S3Server S3 = S3Server.shared();
    private static final Stores STORES = new Stores();
    private static final Location BUCKET = S3.newBucket();
    private static final Location LANDING = BUCKET.resolve("landing");
    /** Spark's words when a speculated task has won. */
    private static final String OVERTAKEN = "Killing attempt";

    private static final int FILES = 6;
    private static final int LINES = 40_000;

    @TempDir
    static Path folder;

    private static LocalCluster cluster;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        cluster = new LocalCluster(folder.resolve("cluster"));
        for (int file = 0; file < FILES; file++) {
            STORES.write(LANDING.resolve(file + ".jsonl"), events(file).getBytes(UTF_8));
        }
    }

    @AfterAll
    static void stop() {
        cluster.close();
        STORES.close();
    }

    /** Far beyond the sample, and in different tasks: a new field, a bad line and a fraction among integers. */
    private static String events(int file) {
        StringBuilder lines = new StringBuilder();
        for (int id = file * LINES; id < (file + 1) * LINES; id++) {
            lines.append(
                    "{\"id\":%d,\"ts\":\"2026-07-0%dT10:00:00Z\",\"amount\":%s,\"user\":{\"tags\":[\"t%d\"]}%s,\"note\":\"%s\"}\n"
                            .formatted(
                                    id,
                                    1 + id % 3,
                                    id == FILES * LINES - 1 ? "2.5" : id % 100,
                                    id % 7,
                                    id == 2 * LINES - 1 ? ",\"late\":true" : "",
                                    "x".repeat(id % 200)));
        }
        return file == 4 ? lines + "{\"id\":\n" : lines.toString();
    }

    @Test
    void theTableEqualsALocalRunsThoughExecutorsDieAndTasksAreSpeculated() throws Exception {
        Location local = BUCKET.resolve("local");
        Location onSpark = BUCKET.resolve("spark");
        JsonNode expected = new ObjectMapper()
                .readTree(Laminate.open().convert(job(local).build()).toJson());
        AtomicInteger stagedFiles = new AtomicInteger();
        Submission run;
        try (FaultProxy proxy = new FaultProxy(S3.endpoint(), request -> {
            boolean stages = request.method().equals("PUT") && request.target().contains("/staging/");
            switch (stages ? stagedFiles.incrementAndGet() : 0) {
                case 3 -> cluster.killExecutors();
                case 20 -> stallUntilOvertaken();
                default -> {}
            }
            return FaultProxy.Fault.NONE;
        })) {
            run = submit(
                    proxy.endpoint(),
                    "--conf=spark.speculation=true",
                    "--conf=spark.speculation.quantile=0.1",
                    "--conf=spark.speculation.multiplier=3",
                    Submission.JAR,
                    "convert",
                    LANDING.toString(),
                    onSpark.toString(),
                    "--json");
        }

        assertThat(run.exitCode()).as(run.log()).isEqualTo(3);
        assertThat(run.log()).contains("ExecutorLostFailure", OVERTAKEN);
        assertThat(Files.readString(folder.resolve("cluster/daemons.log")))
                .as("the executors have the command's flags, but the collector that was asked for")
                .contains("-XX:InlineSmallCode=", "-XX:+UseSerialGC")
                .doesNotContain("-XX:+UseParallelGC");
        for (String total : List.of("files", "records", "rows", "rejected", "bytesIn")) {
            assertThat(run.report().at("/totals/" + total)).as(total).isEqualTo(expected.at("/totals/" + total));
        }
        List<String> rows = rows(onSpark);
        assertThat(rows)
                .hasSize(FILES * LINES)
                .anyMatch(row -> row.contains("\"late\":true"))
                .anyMatch(row -> row.contains("\"amount\":2.5"));
        assertThat(rows.equals(rows(local)))
                .as("the same rows in the same order")
                .isTrue();
        assertThat(Laminate.open().rejects(onSpark.toString(), 1, 0, 10))
                .hasSize(1)
                .isEqualTo(Laminate.open().rejects(local.toString(), 1, 0, 10));

        Report afterwards = Laminate.open().convert(job(onSpark).build());
        assertThat(afterwards.totals().unchanged()).isEqualTo(FILES);
        assertThat(afterwards.totals().files()).isZero();
        assertThat(logs()).hasSizeGreaterThan(4).noneMatch(log -> log.contains(S3Server.SECRET_KEY));
    }

    @Test
    void aRefusalInATaskEndsTheJobAsItWouldLocally() throws Exception {
        Location table = BUCKET.resolve("refused");
        // Only this file drifts, so there is one first misfit however the work is split.
        String source = LANDING + "/1.jsonl";
        Report local = Laminate.open()
                .convert(job(table)
                        .sources(List.of(source))
                        .parse(Options.ON_DRIFT, "fail")
                        .build());

        Submission run =
                submit(S3.endpoint(), Submission.JAR, "convert", source, table.toString(), "--on-drift=fail", "--json");

        assertThat(run.exitCode()).as(run.log()).isEqualTo(1);
        assertThat(run.report().get("error").asText()).contains("late").isEqualTo(local.error());
        assertThat(dataFiles(table)).isEmpty();
    }

    @Test
    void wrongUsageIsRefusedBeforeSparkStarts() throws Exception {
        Submission run = submit(S3.endpoint(), Submission.JAR, "convert", "in", "out", "--granularity=week");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.log()).contains("--granularity").doesNotContain("SparkContext");
    }

    private static void stallUntilOvertaken() {
        try {
            for (int tries = 0; tries < 300 && !driverHasLogged(OVERTAKEN); tries++) {
                Thread.sleep(100);
            }
        } catch (IOException | InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static boolean driverHasLogged(String words) throws IOException {
        try (DirectoryStream<Path> logs = Files.newDirectoryStream(folder, "driver*.log")) {
            for (Path log : logs) {
                if (Files.readString(log).contains(words)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static JobSpec.Builder job(Location table) {
        return JobSpec.builder().source(LANDING.toString()).target(table.toString());
    }

    private static Submission submit(URI s3, String... arguments) throws IOException, InterruptedException {
        return Submission.run(
                folder,
                s3,
                Stream.concat(Stream.of("--master=" + cluster.master()), Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static List<Entry> dataFiles(Location table) {
        return STORES.list(Listing.of(table).startingWith("dt="));
    }

    /** As DuckDB reads them, in the order of files and then of positions. */
    private static List<String> rows(Location table) throws SQLException {
        Location copy = Location.of(folder.resolve(table.name()));
        for (Entry file : dataFiles(table)) {
            STORES.write(
                    copy.resolve(file.path()),
                    STORES.readIfExists(file.object().location()).orElseThrow());
        }
        List<String> rows = new ArrayList<>();
        try (Connection duckdb = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duckdb.createStatement();
                ResultSet result = statement.executeQuery(
                        "SELECT to_json(t)::VARCHAR FROM read_parquet('" + copy + "/*/*.parquet') t")) {
            while (result.next()) {
                rows.add(result.getString(1));
            }
        }
        return rows;
    }

    /** Those of the driver, the daemons and every executor. */
    private static List<String> logs() throws IOException {
        List<String> logs = new ArrayList<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path log : files.filter(file -> file.toString().matches(".*(\\.log|\\.out|/stderr|/stdout)"))
                    .toList()) {
                logs.add(Files.readString(log));
            }
        }
        return logs;
    }
}
