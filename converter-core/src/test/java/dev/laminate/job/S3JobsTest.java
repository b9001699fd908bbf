package dev.laminate.job;

import static dev.laminate.job.TestJobs.events;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.laminate.api.Laminate;
import dev.laminate.api.Report;
import dev.laminate.schema.Schema;
import dev.laminate.store.Entry;
import dev.laminate.store.Listing;
import dev.laminate.store.Location;
import dev.laminate.store.Stores;
import dev.laminate.store.s3.FaultProxy;
import dev.laminate.store.s3.FaultProxy.Fault;
import dev.laminate.store.s3.S3Server;
import dev.laminate.table.TableLog;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whole jobs against a real S3 server, with faults on the wire. */
class S3JobsTest {
    private final S3Server server = S3Server.shared();
    private final Location bucket = server.newBucket();
    private final Location table = bucket.resolve("table");

    @BeforeEach
    void convertTwoSources() {
        upload("a", events(1, 1));
        upload("b", events(1, 2));
        Lake.expect(0, convert());
        upload("b", events(1, 20, 21));
    }

    @Test
    void aReplacementSurvivesALostReplyToEachKindOfWrite() throws IOException {
        Set<String> seen = ConcurrentHashMap.newKeySet();

        Report report = convertThrough(
                request -> !request.method().matches("GET|HEAD") && seen.add(request.method() + request.target())
                        ? Fault.LOSE_REPLY
                        : Fault.NONE);

        assertThat(Lake.expect(0, report).version()).isEqualTo(2);
        assertThat(seen).anyMatch(request -> request.contains("000000000002.json"));
        assertThat(rows())
                .containsExactlyInAnyOrderElementsOf(
                        events(1, 1, 20, 21).lines().toList());
    }

    @Test
    void aFullDiskCommitsNothingAndLeavesNoStaging() throws IOException {
        List<Entry> before = listing();
        AtomicInteger staged = new AtomicInteger();

        Report report = convertThrough(request ->
                request.method().equals("PUT") && request.target().contains("staging") && staged.incrementAndGet() > 1
                        ? Fault.FULL
                        : Fault.NONE);

        assertThat(Lake.expect(1, report).error()).contains("full");
        assertThat(listing()).isEqualTo(before);
    }

    @Test
    void aDiskThatFillsWhilePublishingGivesExitFourAndTheRerunFinishes() throws IOException {
        Report report =
                convertThrough(request -> request.headers().containsKey("x-amz-copy-source") ? Fault.FULL : Fault.NONE);

        assertThat(Lake.expect(4, report).error())
                .contains("Version 2 is committed but not published", "run the job again");
        assertThat(Lake.expect(0, convert()).totals().unchanged()).isEqualTo(2);
        assertThat(rows())
                .containsExactlyInAnyOrderElementsOf(
                        events(1, 1, 20, 21).lines().toList());
    }

    @Test
    void aPlainFileWhoseOldRejectsCannotBeClearedGivesExitFourRatherThanNothingCommitted() throws IOException {
        Location file = bucket.resolve("out.parquet");
        AtomicBoolean copied = new AtomicBoolean();

        Report report = convertThrough(file, request -> {
            copied.compareAndSet(false, request.headers().containsKey("x-amz-copy-source"));
            return copied.get() && request.method().matches("POST|DELETE") ? Fault.FULL : Fault.NONE;
        });

        assertThat(Lake.expect(4, report).error()).contains(file + " or its rejects may be in place", "--overwrite");
        assertThat(Lake.expect(1, convert(file)).error()).contains("exists");
        Lake.expect(0, convert(file, "--overwrite"));
    }

    @Test
    void aStoreThatIgnoresConditionsIsRefusedBeforeAnySourceIsRead() throws IOException {
        List<String> targets = new CopyOnWriteArrayList<>();

        Report report = convertThrough(request -> {
            targets.add(request.target());
            return Fault.IGNORE_CONDITION;
        });

        assertThat(Lake.expect(1, report).error()).contains("ignores conditional writes");
        assertThat(targets).noneMatch(target -> target.endsWith("/landing/b"));
    }

    private Report convertThrough(Function<FaultProxy.Request, Fault> faults) throws IOException {
        return convertThrough(table, faults);
    }

    private Report convertThrough(Location target, Function<FaultProxy.Request, Fault> faults) throws IOException {
        try (FaultProxy proxy = new FaultProxy(server.endpoint(), faults)) {
            S3Server.use(proxy.endpoint());
            return convert(target);
        } finally {
            S3Server.use(server.endpoint());
        }
    }

    private Report convert() {
        return convert(table);
    }

    private Report convert(Location target, String... options) {
        return Laminate.open()
                .convert(TestJobs.spec(target, options)
                        .source(bucket + "/landing")
                        .build());
    }

    private void upload(String name, String content) {
        try (Stores stores = new Stores()) {
            stores.write(bucket.resolve("landing/" + name), content.getBytes(UTF_8));
        }
    }

    private List<Entry> listing() {
        try (Stores stores = new Stores()) {
            return stores.list(Listing.of(table));
        }
    }

    private List<String> rows() {
        try (Stores stores = new Stores()) {
            Schema schema = new TableLog(stores, table).read().schema();
            return listing().stream()
                    .filter(entry -> entry.path().endsWith(".parquet"))
                    .flatMap(entry -> StoredRows.read(stores, entry.object(), schema).stream())
                    .toList();
        }
    }
}
