package dev.laminate.job;

import static dev.laminate.job.TestJobs.events;
import static org.assertj.core.api.Assertions.assertThat;

import dev.laminate.api.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DriftTest extends LakeTest {
    @BeforeEach
    void convertYesterday() throws IOException {
        Path source = lake.put("1", events(1, "\"n\":3,\"nothing\":null,\"empty\":{},\"u\":{\"a\":1}", 1));
        lake.convert(0);
        Files.delete(source);
    }

    @Test
    void aNewFieldRewritesNothingUntilTheTableIsCompacted() throws Exception {
        Path older = lake.dataFiles().get(0);
        lake.put("2", events(2, "\"u\":{\"b\":2},\"late\":true", 2));

        assertThat(lake.convert(0).schemaChanges()).hasSize(2);
        assertThat(older).exists();
        assertThat(lake.compact(0).totals().files()).isEqualTo(1);
        assertThat(older).doesNotExist();
        assertThat(lake.column("late")).containsExactly(null, "true");
        assertThat(lake.compact(0).totals().files()).isZero();
    }

    @Test
    void wideningChangesEveryFileInOneCommit() throws Exception {
        lake.put("2", events(2, "\"n\":2.5,\"nothing\":8,\"empty\":{\"k\":1}", 2));

        assertThat(lake.convert(0).version()).isEqualTo(2);
        assertThat(lake.types("n")).containsExactly("DOUBLE");
        assertThat(lake.types("nothing")).containsExactly("INT64");
        assertThat(lake.column("n")).containsExactly("3.0", "2.5");
        assertThat(lake.column("empty")).containsExactly("{'k': NULL}", "{'k': 1}");
    }

    @Test
    void wideningLeavesTheFilesThatLackTheColumn() throws Exception {
        Path older = lake.dataFiles().get(0);
        lake.put("2", events(2, "\"late\":1", 2));
        lake.convert(0);
        lake.put("3", events(3, "\"late\":1.5", 3));

        lake.convert(0);

        assertThat(older).exists();
        assertThat(lake.types("late")).containsExactly("DOUBLE");
    }

    @Test
    void wideningNeverRoundsAnOlderValue() throws Exception {
        lake.put("2", events(2, "\"n\":9007199254740993", 2));
        lake.convert(0);
        lake.put("3", events(3, "\"n\":0.5", 3));

        lake.convert(0);

        assertThat(lake.column("n")).containsExactly("3.0", "9007199254740993.0", "0.5");
    }

    @Test
    void aWideningOverMaxRewriteIsRescuedUntilTheColumnIsRetyped() throws Exception {
        lake.put("2", events(2, "\"n\":2.5", 2));

        assertThat(lake.convert(3, "--max-rewrite", "100B").warnings())
                .anyMatch(warning -> warning.contains("retype") && warning.contains("n=double"));
        assertThat(lake.column("n")).containsExactly("3", null);
        lake.retype(0, "n=double");
        assertThat(lake.column("n")).containsExactly("3.0", "2.5");
        assertThat(lake.column("_rescued")).containsOnlyNulls();
    }

    @Test
    void narrowingRescuesWhatDoesNotFitOrFailsOnRequest() throws Exception {
        lake.put("2", events(2, "\"n\":2.5", 2));
        lake.convert(0);

        Report refused = lake.retype(1, "n=long", "--max-errors", "0");
        assertThat(refused.error()).contains("--max-errors");
        assertThat(refused.schemaChanges()).isEmpty();
        assertThat(lake.types("n")).containsExactly("DOUBLE");
        lake.retype(3, "n=long");
        assertThat(lake.column("_rescued")).containsExactly(null, "[{\"path\":\"n\",\"value\":2.5}]");
    }

    @Test
    void laterJobsConvertToARetypedColumn() throws Exception {
        lake.retype(0, "u=json");
        lake.put("2", events(2, "\"u\":[5],\"late\":1", 2));
        lake.convert(0);
        lake.put("3", events(3, "\"late\":1.5", 3));
        lake.convert(0);

        assertThat(lake.column("u")).containsExactly("{\"a\":1}", "[5]", null);
        assertThat(lake.types("late")).containsExactly("DOUBLE");
    }

    @Test
    void driftCanBeFatalOrFrozen() throws Exception {
        lake.put("2.jsonl", events(2, 2) + events(2, "\"surprise\":1", 3));

        assertThat(lake.convert(1, "--on-drift", "fail").error()).contains("surprise", "2.jsonl:2");
        assertThat(lake.files("_laminate/staging")).isEmpty();
        lake.convert(3, "--on-drift", "freeze");
        assertThat(lake.types("surprise")).isEmpty();
        lake.retype(0, "surprise=long");
        assertThat(lake.column("surprise")).containsExactly(null, null, "1");
    }
}
