package dev.laminate.job;

import dev.laminate.api.Counts;
import dev.laminate.api.JobSpec;
import dev.laminate.api.Options;
import dev.laminate.api.PlannedSource;
import dev.laminate.api.Totals;
import dev.laminate.api.UsageException;
import dev.laminate.pipeline.StagedFile;
import dev.laminate.pipeline.WriterOptions;
import dev.laminate.rewrite.Rewritten;
import dev.laminate.schema.Field;
import dev.laminate.schema.FieldPath;
import dev.laminate.schema.Schema;
import dev.laminate.schema.Type;
import dev.laminate.schema.TypeNames;
import dev.laminate.table.DataFile;
import dev.laminate.table.HistoryEntry;
import dev.laminate.table.Settings;
import dev.laminate.table.Snapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/** The jobs that rewrite a table from its own files. */
final class Maintenance {
    private final JobSpec spec;
    private final Attempt attempt;

    private Maintenance(JobSpec given, Attempt attempt) {
        if (!attempt.snapshot().exists()) {
            throw attempt.log().noTable();
        }
        this.spec = Remembered.merge(given, attempt.snapshot());
        this.attempt = attempt;
    }

    /** Merges each partition's small files, and brings every file to the current schema. */
    static Optional<Snapshot> compact(JobSpec given, Attempt attempt) {
        Maintenance job = new Maintenance(given, attempt);
        List<List<DataFile>> groups = job.filesToCompact();
        if (groups.isEmpty() && attempt.table().expired().isEmpty() && !given.get(Options.DRY_RUN)) {
            attempt.report().count(List.of(), attempt.table().files().size(), 0);
            return attempt.unchanged();
        }
        return job.rewrite(groups, attempt.snapshot().schema(), Set.of());
    }

    /** Rewrites every file, since even one without the column may hold rescued values for it. */
    static Optional<Snapshot> retype(JobSpec given, Attempt attempt) {
        Maintenance job = new Maintenance(given, attempt);
        Map<FieldPath, Type> types = given.get(Options.TYPE);
        if (types.isEmpty()) {
            throw new UsageException(Options.TYPE.name(), "retype needs at least one PATH=TYPE");
        }
        Snapshot snapshot = attempt.snapshot();
        Schema schema = attempt.rewriter(job.spec).retyped(types);
        Settings settings = Remembered.of(
                job.spec,
                job.spec.get(Options.PARTITION_BY),
                snapshot.settings().schemaFixed());
        attempt.transaction().define(settings, schema);
        attempt.transaction().dependOnAllFiles();
        List<String> changes = new ArrayList<>();
        types.forEach((path, type) -> {
            Field before = snapshot.schema().field(path);
            changes.add(path + ": " + (before == null ? "new" : TypeNames.print(before.type())) + " -> "
                    + TypeNames.print(type));
        });
        attempt.report().builder().schemaChanges(changes);
        return job.rewrite(attempt.table().files().stream().map(List::of).toList(), schema, types.keySet());
    }

    private List<List<DataFile>> filesToCompact() {
        WriterOptions writing = WriterOptions.of(spec);
        int lastFieldId = FieldIds.last(attempt.snapshot().schema());
        List<List<DataFile>> groups = new ArrayList<>();
        Map<String, List<DataFile>> smallFiles = new TreeMap<>();
        for (DataFile file : attempt.table().files()) {
            if (attempt.table().isArchived(file)) {
                continue;
            }
            if (writing.isSmall(file.bytes())) {
                smallFiles
                        .computeIfAbsent(file.partition(), partition -> new ArrayList<>())
                        .add(file);
            } else {
                groups.add(List.of(file));
            }
        }
        groups.addAll(smallFiles.values());
        groups.removeIf(group -> group.size() == 1 && group.get(0).lastFieldId() >= lastFieldId);
        return groups;
    }

    private Optional<Snapshot> rewrite(List<List<DataFile>> groups, Schema schema, Set<FieldPath> retyped) {
        List<DataFile> files = groups.stream().flatMap(List::stream).toList();
        if (spec.get(Options.DRY_RUN)) {
            attempt.report()
                    .builder()
                    .plan(files.stream()
                            .map(file -> new PlannedSource(file.path(), PlannedSource.Action.REPLACE, file.bytes()))
                            .toList());
            count(files, 0, 0);
            return attempt.unchanged();
        }
        Rewritten rewritten = attempt.rewriter(spec).rewrite(groups, Set.of(), schema, retyped);
        files.forEach(attempt.transaction()::retire);
        long bytesOut = 0;
        for (StagedFile file : rewritten.files()) {
            bytesOut += attempt.add(file, IntUnaryOperator.identity()).bytes();
        }
        count(files, rewritten.rescued(), bytesOut);
        Results.checkErrors(
                spec, 0, rewritten.rescued(), attempt.report().totals().counts().rows());
        if (rewritten.rescued() > 0) {
            attempt.report()
                    .builder()
                    .warn(rewritten.rescued() + " value(s) do not fit their new type and are now in _rescued");
        }
        attempt.report().builder().partitions(Results.partitions(rewritten.files()));
        return attempt.commit(retyped.isEmpty() ? HistoryEntry.Operation.COMPACT : HistoryEntry.Operation.RETYPE);
    }

    private void count(List<DataFile> files, long rescued, long bytesOut) {
        long rows = files.stream().mapToLong(DataFile::rows).sum();
        long bytesIn = files.stream().mapToLong(DataFile::bytes).sum();
        int untouched = attempt.table().files().size() - files.size();
        attempt.report()
                .count(new Totals(
                        files.size(),
                        untouched,
                        0,
                        new Counts(rows, 0, 0, rescued, bytesIn, 0, bytesOut),
                        0,
                        Duration.ZERO));
    }
}
