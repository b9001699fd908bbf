package dev.laminate.benchmarks.suite;

import dev.laminate.benchmarks.run.Job;
import dev.laminate.benchmarks.run.Stopwatch;
import dev.laminate.benchmarks.run.Tool;
import dev.laminate.benchmarks.run.ToolFailure;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Gives one job to several tools in turns, so that a noisy minute hits them all, and checks what they wrote. */
final class Race {
    /** A peer that takes this many times as long as the fastest is not timed again: it cannot decide a ratio. */
    private static final double OUTPACED = 1.5;

    /** One tool's part in a race. */
    static final class Lane {
        final Tool tool;
        private final List<Tool.Cost> costs = new ArrayList<>();
        private String target = "";
        private long bytes;
        private String failure = "";

        private Lane(Tool tool) {
            this.tool = tool;
        }

        boolean failed() {
            return !failure.isEmpty();
        }

        String failure() {
            return failure;
        }

        /** The median. */
        double seconds() {
            return Stopwatch.percentile(
                    costs.stream().mapToDouble(Tool.Cost::seconds).toArray(), 50);
        }

        long peakBytes() {
            return costs.stream().mapToLong(Tool.Cost::peakBytes).max().orElse(0);
        }

        long bytes() {
            return bytes;
        }

        /** Where its last output is, until the next race. */
        String target() {
            return target;
        }
    }

    @FunctionalInterface
    private interface Step {
        void take(Lane lane) throws IOException, InterruptedException;
    }

    private final Bench bench;
    private final Job job;
    private final List<Lane> lanes;
    private @Nullable Long rows;

    private Race(Bench bench, Job job, List<Tool> tools) {
        this.bench = bench;
        this.job = job;
        this.rows = job.rows();
        this.lanes = tools.stream().map(Lane::new).toList();
    }

    /** Races those of the tools that the user wants. */
    static List<Lane> run(Bench bench, Job job, List<Tool> tools) throws IOException, InterruptedException {
        return runAll(bench, job, tools.stream().filter(bench::wantsTool).toList());
    }

    static Lane alone(Bench bench, Job job, Tool tool) throws IOException, InterruptedException {
        return runAll(bench, job, List.of(tool)).get(0);
    }

    /** A peer that fails drops out of the race. Laminate's failure ends the suite. */
    private static List<Lane> runAll(Bench bench, Job job, List<Tool> tools) throws IOException, InterruptedException {
        bench.deleteTargets();
        Race race = new Race(bench, job, tools);
        for (int round = -bench.warmups(); round < bench.repeat(); round++) {
            race.inEachLane(round < 0 ? race::warmUp : race::time);
        }
        race.inEachLane(race::check);
        return race.lanes;
    }

    /** The median of the fastest peer so far; not a number if there is none. */
    static double fastestPeer(List<Lane> lanes) {
        return lanes.stream()
                .filter(lane -> lane.tool.peer() && !lane.failed() && !lane.costs.isEmpty())
                .mapToDouble(Lane::seconds)
                .min()
                .orElse(Double.NaN);
    }

    private void inEachLane(Step step) throws IOException, InterruptedException {
        for (Lane lane : lanes) {
            try {
                if (!lane.failed()) {
                    step.take(lane);
                }
            } catch (ToolFailure failure) {
                if (!lane.tool.peer()) {
                    throw failure;
                }
                lane.failure = failure.outcome();
                System.err.println(lane.tool.name() + " " + failure.getMessage());
            }
        }
    }

    private void warmUp(Lane lane) throws IOException, InterruptedException {
        if (lane.tool.warm()) {
            var unused = convert(lane);
        }
    }

    private void time(Lane lane) throws IOException, InterruptedException {
        boolean outpaced = lane.tool.peer() && !lane.costs.isEmpty() && lane.seconds() > OUTPACED * fastestPeer(lanes);
        if (!outpaced) {
            lane.costs.add(convert(lane));
        }
    }

    private Tool.Cost convert(Lane lane) throws IOException, InterruptedException {
        cacheSource();
        // Otherwise each run would also time how slowly a virtual machine is given memory for its file cache.
        if (!lane.target.isEmpty() && !lane.target.startsWith("s3://")) {
            FileUtils.deleteDirectory(new File(lane.target));
        }
        lane.target = job.source().startsWith("s3://")
                ? S3Suite.BUCKET + "/tables/" + UUID.randomUUID()
                : bench.newTarget().toString();
        return lane.tool.converter().convert(job, lane.target);
    }

    /** A long run can lose the source from the file cache, and the tool that comes next would pay to bring it back. */
    private void cacheSource() throws IOException {
        File source = new File(job.source());
        if (source.isDirectory()) {
            for (File file : FileUtils.listFiles(source, null, true)) {
                FileUtils.copyFile(file, OutputStream.nullOutputStream());
            }
        }
    }

    private void check(Lane lane) throws IOException, InterruptedException {
        Output output = Output.checked(bench.machine(), lane.target, rows);
        rows = output.rows();
        lane.bytes = output.bytes();
    }
}
