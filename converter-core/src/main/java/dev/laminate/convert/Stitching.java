package dev.laminate.convert;

import dev.laminate.columns.RowSources;
import dev.laminate.parquet.EncodingOptions;
import dev.laminate.parquet.StoredRowGroup;
import dev.laminate.pipeline.FileStager;
import dev.laminate.pipeline.StagedFile;
import dev.laminate.pipeline.StoredParquet;
import dev.laminate.pipeline.WriterOptions;
import dev.laminate.schema.Schema;
import dev.laminate.store.Location;
import dev.laminate.store.ObjectException;
import dev.laminate.store.Store;
import dev.laminate.store.StoredObject;
import dev.laminate.work.Crew;
import dev.laminate.work.Work;
import dev.laminate.work.WorkContext;
import dev.laminate.work.WorkRunner;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Joins the small files that several units have given one partition, and adds the columns that only other units have
 * met. Pages are copied as they are.
 *
 * @param groups each becomes one file
 */
record Stitching(List<List<StagedFile>> groups, Schema schema, Location staging, EncodingOptions encoding)
        implements Work<StagedFile[]> {
    /** Copying on a network mostly waits. */
    private static final int REMOTE_COPIES_PER_THREAD = 4;

    private static final int MOST_GROUPS = 64;

    /** All the files at {@code schema}, by partition and then in their order; joined up to the file size. */
    static List<StagedFile> apply(
            List<StagedFile> files,
            Schema schema,
            Location staging,
            WriterOptions options,
            WorkContext context,
            WorkRunner runner) {
        Predicate<List<StagedFile>> isDue =
                group -> group.size() > 1 || !group.get(0).schema().equals(schema);
        List<List<StagedFile>> all = group(files, schema, options);
        List<List<StagedFile>> due = all.stream().filter(isDue).toList();
        int slots = runner.slots(context);
        int each = Math.max(1, Math.min(MOST_GROUPS, (due.size() + slots - 1) / slots));
        List<Stitching> work = new ArrayList<>();
        for (int from = 0; from < due.size(); from += each) {
            work.add(new Stitching(
                    List.copyOf(due.subList(from, Math.min(due.size(), from + each))),
                    schema,
                    staging,
                    options.encoding()));
        }
        List<StagedFile[]> results = work.isEmpty() ? List.of() : runner.run(work, context);
        Iterator<StagedFile> stitched = results.stream().flatMap(Arrays::stream).iterator();
        List<StagedFile> finished = new ArrayList<>();
        all.forEach(group -> finished.add(isDue.test(group) ? stitched.next() : group.get(0)));
        return finished;
    }

    private static List<List<StagedFile>> group(List<StagedFile> files, Schema schema, WriterOptions options) {
        List<StagedFile> sorted = new ArrayList<>(files);
        sorted.sort(Comparator.comparing(StagedFile::partition));
        List<List<StagedFile>> groups = new ArrayList<>();
        String openPartition = null;
        long bytes = 0;
        long rowGroups = 0;
        for (StagedFile file : sorted) {
            boolean isFinal =
                    !options.isSmall(file.summary().bytes()) && file.schema().equals(schema);
            bytes += file.summary().bytes();
            rowGroups += file.summary().rowGroups();
            if (isFinal || !file.partition().equals(openPartition) || !options.allows(bytes, rowGroups, schema)) {
                groups.add(new ArrayList<>(1));
                openPartition = isFinal ? null : file.partition();
                bytes = file.summary().bytes();
                rowGroups = file.summary().rowGroups();
            }
            groups.get(groups.size() - 1).add(file);
        }
        return groups;
    }

    @Override
    public StagedFile[] run(WorkContext context) {
        StagedFile[] files = new StagedFile[groups.size()];
        Crew crew = new Crew(
                context.threads() * (staging.isLocal() ? 1 : REMOTE_COPIES_PER_THREAD), context.checkCancelled());
        for (int i = 0; i < files.length; i++) {
            int index = i;
            crew.submit(thread -> files[index] = stitch(groups.get(index), context));
        }
        crew.runTasks();
        return files;
    }

    private StagedFile stitch(List<StagedFile> parts, WorkContext context) {
        Store store = context.store();
        RowSources.Builder sources = new RowSources.Builder();
        try (FileStager stager = new FileStager(store, staging, schema, encoding)) {
            for (StagedFile part : parts) {
                StoredObject object =
                        store.stat(part.location()).orElseThrow(() -> ObjectException.missing(part.location()));
                for (StoredRowGroup group : StoredParquet.open(store, object).rowGroups()) {
                    context.checkCancelled().run();
                    stager.add(group.read());
                }
                sources.add(part.sources());
            }
            return stager.finish(parts.get(0).partition(), sources.build());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
