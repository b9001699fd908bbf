package dev.laminate.convert;

import dev.laminate.api.RejectedRecord;
import dev.laminate.columns.RowSources;
import dev.laminate.columns.Rows;
import dev.laminate.infer.Drift;
import dev.laminate.infer.Facts;
import dev.laminate.json.Reject;
import dev.laminate.order.OrderingSink;
import dev.laminate.partition.RowDates;
import dev.laminate.pipeline.Batch;
import dev.laminate.pipeline.PartitionWriter;
import dev.laminate.pipeline.Router;
import dev.laminate.pipeline.StagedFile;
import dev.laminate.scan.Scanner;
import dev.laminate.schema.Schema;
import dev.laminate.shred.RecordConverter;
import dev.laminate.shred.Rescue;
import dev.laminate.store.Location;
import dev.laminate.work.Crew;
import dev.laminate.work.InOrder;
import dev.laminate.work.MemoryBudget;
import dev.laminate.work.PerThread;
import dev.laminate.work.WorkContext;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a {@link Unit}: threads convert blocks side by side, and their rows go on in input order. */
final class UnitRun implements AutoCloseable {
    private static final byte[] NO_REJECTS = {};

    @SuppressWarnings("ArrayRecordComponent")
    private record Converted(
            int index,
            Tally tally,
            byte[] rejects,
            @Nullable Batch rows) {}

    private static final class Tools {
        final Facts facts = new Facts();
        final RescueNotes rescues = new RescueNotes();
        final RecordConverter converter = new RecordConverter();
        final RowDates dates;

        Tools(Instructions instructions) {
            dates = new RowDates(instructions.partitioning());
        }
    }

    private final Unit unit;
    private final Instructions instructions;
    private final SchemaGuess guess;
    private final List<Tally> tallies;
    private final Crew crew;
    private final PerThread<Tools> tools;
    private final InOrder<Converted> blocks = new InOrder<>(this::accept);
    private final BlockStream stream;
    private final RejectFiles rejectFiles;
    private final PartitionWriter writer;
    private final OrderingSink ordered;
    private final Router router;
    private final AtomicLong rowsLeft;
    private volatile boolean drifted;

    private UnitRun(Unit unit, Location staging, WorkContext context, MemoryBudget.Share memory) {
        this.unit = unit;
        instructions = unit.instructions();
        guess = new SchemaGuess(instructions, unit.seed());
        tallies = Stream.generate(Tally::new).limit(unit.inputs().size()).toList();
        crew = new Crew(context.threads(), context.checkCancelled());
        tools = new PerThread<>(context.threads(), () -> new Tools(unit.instructions()));
        rejectFiles = new RejectFiles(context.store(), staging);
        writer = new PartitionWriter(context.store(), staging, instructions.writing(), guess::current, crew, memory);
        ordered = new OrderingSink(instructions.ordering(), guess::current, writer, crew, memory, context);
        router = new Router(instructions.partitioning(), guess::current, ordered, crew, memory);
        rowsLeft = new AtomicLong(instructions.limit());
        stream = new BlockStream(
                unit.inputs(), instructions.reading(), instructions.rules().layout(), context);
        if (crew.threads() > 1) {
            stream.stopAbove(memory.longestRecord() / crew.threads());
        }
    }

    /** Starts over with fewer threads at a record so long that the heap has no room for one in each. */
    static UnitResult run(Unit unit, Location staging, WorkContext context) {
        // To stop at an exact row, each block must know how many came before it.
        int threads = unit.instructions().limit() == Long.MAX_VALUE ? context.threads() : 1;
        while (true) {
            try (MemoryBudget.Share memory = context.memory().share();
                    UnitRun run = new UnitRun(unit, staging, context.withThreads(threads), memory)) {
                run.convertBlocks();
                int overlong = run.stream.overlongBlock();
                if (overlong == 0) {
                    return run.finish();
                }
                threads = (int) Math.max(1, Math.min(threads / 2, memory.longestRecord() / overlong));
            }
        }
    }

    private void convertBlocks() {
        crew.run(this::takeBlock, () -> router.isCongested() || blocks.outstanding() > 4L * crew.threads());
    }

    private UnitResult finish() {
        boolean complete = !guess.isWrong() && !drifted;
        List<StagedFile> files = List.of();
        long repeats = 0;
        if (complete) {
            router.flush();
            repeats = ordered.finish();
            files = writer.finish();
        }
        rejectFiles.finish();
        for (int index = 0; index < tallies.size(); index++) {
            tallies.get(index).end(stream.outcome(index));
        }
        if (complete) {
            checkRows(files, repeats);
        }
        Facts facts = new Facts();
        RescueNotes rescues = new RescueNotes();
        for (Tools each : tools.made()) {
            facts.merge(each.facts);
            rescues.merge(each.rescues);
        }
        Schema schema = complete ? guess.current() : null;
        return new UnitResult(
                unit.inputs(), tallies, facts, schema, files, rescues, stream.matches(), stream.warnings());
    }

    private boolean takeBlock(int thread) {
        stream.expectLeaves(guess.current().leaves().size());
        BlockStream.Scanned scanned =
                drifted || rowsLeft.get() == 0 ? null : stream.next(thread, rowsLeft.get(), blocks::ticket);
        if (scanned != null) {
            rowsLeft.addAndGet(-scanned.scanner().rows());
            blocks.complete(scanned.ticket(), convert(scanned, thread));
        }
        return scanned != null;
    }

    private Converted convert(BlockStream.Scanned scanned, int thread) {
        Tools mine = tools.get(thread);
        Scanner scanner = scanned.scanner();
        Tally tally = Tally.of(scanned);
        if (mine.facts.observe(scanner)) {
            guess.learn(mine.facts);
        }
        if (guess.isWrong()) {
            return new Converted(scanned.index(), tally, NO_REJECTS, null);
        }
        if (scanner.rows() == 0) {
            return new Converted(scanned.index(), tally, rejectLines(scanned), null);
        }
        Input input = scanned.input();
        Rows rows = AddedColumns.fill(rows(scanner, mine, tally), scanner, input.source());
        int[] keys = mine.dates.keys(scanner, input.source().time());
        Batch batch = router.pack(rows, keys, RowSources.of(input.number(), rows.count()), thread);
        return new Converted(scanned.index(), tally, rejectLines(scanned), batch);
    }

    private Rows rows(Scanner scanner, Tools mine, Tally tally) {
        Rows rows = mine.converter.convert(scanner, guess.use());
        if (mine.converter.rescues().isEmpty()) {
            return rows;
        }
        Schema withRescued = guess.useForRescues();
        rows = withRescued.equals(rows.schema()) ? rows : mine.converter.convert(scanner, withRescued);
        List<Rescue> rescues = mine.converter.rescues();
        mine.rescues.observe(rescues, scanner);
        tally.rescued = rescues.size();
        tally.rescuedRows = rescues.stream().mapToInt(Rescue::row).distinct().count();
        if (instructions.rules().drift() == Drift.FAIL
                && rescues.stream().anyMatch(rescue -> rescue.cause().isDrift())) {
            drifted = true;
        }
        return rows;
    }

    private byte[] rejectLines(BlockStream.Scanned scanned) {
        if (scanned.rejects().isEmpty()) {
            return NO_REJECTS;
        }
        String source = scanned.input().source().id();
        List<RejectedRecord> records = new ArrayList<>();
        for (Reject reject : scanned.rejects()) {
            records.add(RejectJson.describe(
                    source, reject, instructions.reading().options().keepRejectedText()));
        }
        return RejectJson.write(records);
    }

    private void accept(Converted block) {
        Tally tally = tallies.get(block.index());
        tally.add(block.tally());
        if (block.rejects().length > 0) {
            rejectFiles.add(tally, block.rejects());
        }
        if (block.rows() != null) {
            router.add(block.rows());
        }
    }

    /** The last line of defence: a fault in the pipeline must fail the job rather than lose a row. */
    private void checkRows(List<StagedFile> files, long repeats) {
        long records = Tally.sum(tallies).records;
        long rows = files.stream().mapToLong(file -> file.summary().rows()).sum();
        if (rows + repeats != records) {
            throw new IllegalStateException(records + " records gave " + rows + " rows and " + repeats + " repeats");
        }
    }

    @Override
    public void close() {
        try (stream;
                rejectFiles;
                writer;
                ordered) {
            // Each is closed, whatever another throws.
        }
    }
}
