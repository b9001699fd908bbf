package dev.laminate.spark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.laminate.api.JobSpec;
import dev.laminate.api.Laminate;
import dev.laminate.ddl.Engine;
import dev.laminate.store.Location;
import dev.laminate.store.Stores;
import dev.laminate.store.s3.S3Server;
import dev.laminate.table.TableLog;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SparkReadsTablesIT {
    private static final String RECORDS = """
            {"ts":"2026-07-01T12:00:00.123456+02:00","flag":true,"count":9007199254740993,"ratio":0.1,\
            "money":12345678901234567890.12,"day":"2026-02-28","wall":"2026-07-01 08:30:00","text":"é 🙂","none":null,\
            "empty":{},"mixed":[1],"grid":[[1,null],[]],"user":{"a.b":1,"${env:HOME}":2,"items":[{"sku":"x"}]},"scores":{%s}}
            {"ts":"2026-07-02T00:00:00Z","count":1,"count":2,"mixed":"one"}
            """.formatted(
            IntStream.range(0, 1001).mapToObj(i -> "\"k" + i + "\":" + i).collect(Collectors.joining(",")));

    private static final String TYPES =
            "struct<ts:timestamp,flag:boolean,count:bigint,ratio:double,money:decimal(38,2),"
                    + "day:date,wall:timestamp_ntz,text:string,none:string,empty:string,mixed:string,grid:array<array<bigint>>,"
                    + "user:struct<a.b:bigint,${env:HOME}:bigint,items:array<struct<sku:string>>>,scores:map<string,bigint>,_rescued:string,dt:date>";

    @Test
    void sparkReadsEveryDefaultTypeFromTheFilesAndThroughTheDdl(@TempDir Path folder) throws Exception {
        Path source = Files.writeString(folder.resolve("in.jsonl"), RECORDS);
        Path table = folder.resolve("events");
        assertThat(Laminate.open()
                        .convert(JobSpec.builder()
                                .source(source.toString())
                                .target(table.toString())
                                .build())
                        .error())
                .isNull();
        List<String> arguments = new ArrayList<>(List.of(
                "--master=local[1]",
                "--conf=spark.sql.session.timeZone=UTC",
                "--conf=spark.sql.shuffle.partitions=1",
                "--class=dev.laminate.cluster.RunSql",
                Submission.INSTALLATION.resolve("target/programs.jar").toString()));
        try (Stores stores = new Stores()) {
            arguments.addAll(List.of(Engine.SPARK
                    .ddl(new TableLog(stores, Location.of(table)))
                    .sql()
                    .split(";\n", 0)));
        }
        for (String from : List.of("events", "parquet.`" + table + "`")) {
            arguments.add("SELECT typeof(struct(*)) AS types FROM " + from + " LIMIT 1");
            arguments.add(
                    "SELECT * EXCEPT (scores, wall, ts), scores['k1000'] AS score, string(wall) AS wall, unix_micros(ts) AS ts FROM "
                            + from + " ORDER BY dt");
        }

        Submission run = Submission.run(folder, S3Server.shared().endpoint(), arguments.toArray(String[]::new));

        String expected = """
                {"types":"%s"}
                {"flag":true,"count":9007199254740993,"ratio":0.1,"money":12345678901234567890.12,"day":"2026-02-28",\
                "text":"é 🙂","empty":"{}","mixed":"[1]","grid":[[1,null],[]],"user":{"a.b":1,"${env:HOME}":2,"items":[{"sku":"x"}]},\
                "dt":"2026-07-01","score":1000,"wall":"2026-07-01 08:30:00","ts":1782900000123456}
                {"count":2,"mixed":"\\"one\\"","_rescued":"[{\\"path\\":\\"count\\",\\"value\\":1,\\"repeated\\":true}]","dt":"2026-07-02","ts":1782950400000000}
                """.formatted(TYPES);
        assertThat(run.exitCode()).as(run.log()).isZero();
        assertThat(run.output())
                .isEqualTo("{\"key\":\"spark.sql.variable.substitute\",\"value\":\"false\"}\n" + expected + expected);
    }
}
