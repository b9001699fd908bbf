package dev.laminate.job;

import dev.laminate.api.JobSpec;
import dev.laminate.api.Options;
import dev.laminate.api.Progress;
import dev.laminate.api.Report;
import dev.laminate.convert.Conversion;
import dev.laminate.convert.ConversionRequest;
import dev.laminate.convert.ConversionResult;
import dev.laminate.convert.ExistingRows;
import dev.laminate.convert.SourceResult;
import dev.laminate.error.LaminateException;
import dev.laminate.pipeline.StagedFile;
import dev.laminate.schema.Schema;
import dev.laminate.source.SourceList;
import dev.laminate.store.Location;
import dev.laminate.store.Move;
import dev.laminate.store.ObjectException;
import dev.laminate.store.Store;
import dev.laminate.store.Upload;
import dev.laminate.table.Staging;
import dev.laminate.table.UnpublishedException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.UUID;

/** A conversion into one Parquet file. It stages in a hidden folder beside the file, so that the file appears whole. */
final class PlainFileJob {
    private final JobSpec spec;
    private final JobContext context;
    private final ReportDraft report;
    private final Store store;
    private final Location target;

    PlainFileJob(JobSpec spec, JobContext context, ReportDraft report) {
        this.spec = spec;
        this.context = context;
        this.report = report;
        this.store = context.store();
        this.target = context.stores().locate(spec.target());
    }

    Report run() {
        checkTarget();
        Schema base = SchemaFile.read(context.stores(), spec).orElse(Schema.EMPTY);
        SourceList list = SourceListing.list(context.stores(), spec, context.clock());
        SourcePlan plan = new SourcePlan(spec, SourceListing.requireSome(list), List.of(), store);
        report.warn(list.warnings());
        if (spec.get(Options.DRY_RUN)) {
            plan.describe(report);
            return report.timed().finished(spec);
        }
        Staging staging = new Staging(store, target.parent().resolve(".laminate-" + UUID.randomUUID()));
        try (NewFolders folders = new NewFolders(store, target.parent())) {
            try {
                ConversionRequest request = new ConversionRequest(
                        spec, plan.sources(), base, staging.folder(), List.of(), ExistingRows.NONE, context.listener());
                ConversionResult result = Conversion.run(request, context.work(spec), context.runner());
                Results.report(spec, result, plan, 0, report);
                publish(result, staging);
            } finally {
                staging.clear();
            }
            folders.keep();
        }
        return report.timed().finished(spec);
    }

    private void checkTarget() {
        if (target.isLocal() && Files.isDirectory(target.toPath())) {
            throw new LaminateException(
                    target + " is a folder, but a TARGET that ends in .parquet is one file; end it with / for a table");
        }
        if (!spec.get(Options.OVERWRITE) && store.stat(target).isPresent()) {
            throw new LaminateException(target + " exists; add --overwrite to replace it");
        }
    }

    private void publish(ConversionResult result, Staging staging) {
        StagedFile file = result.files().get(0);
        Location stagedRejects = staging.folder().resolve("rejected");
        long rejectedBytes = joinRejects(result, stagedRejects);
        store.sync(List.of(file.location(), stagedRejects));

        context.enter(Progress.Phase.COMMITTING);
        checkTarget();
        // Under --overwrite, the move of a deleted file would take the old file for the new one.
        staging.requireAll(rejectedBytes > 0 ? List.of(file.location(), stagedRejects) : List.of(file.location()));
        context.cancellation().beginCommit();
        try {
            putInPlace(
                    new Move(file.location(), target, file.summary().bytes()),
                    new Move(stagedRejects, Rejects.besidePlainFile(target), rejectedBytes));
        } catch (LaminateException e) {
            throw UnpublishedException.ofPlainFile(target, e);
        }
    }

    /** The file comes last, so that whoever sees it finds its rejects too. */
    private void putInPlace(Move file, Move rejects) {
        if (rejects.size() > 0) {
            move(rejects);
        }
        move(file);
        if (rejects.size() == 0) {
            store.delete(List.of(rejects.to()));
        }
        store.sync(List.of(target));
    }

    private void move(Move move) {
        if (!store.move(List.of(move)).isEmpty()) {
            throw new LaminateException(move.from() + " was deleted before it could become " + move.to());
        }
    }

    private long joinRejects(ConversionResult result, Location joined) {
        if (report.totals().counts().rejected() == 0) {
            return 0;
        }
        long bytes = 0;
        try (Upload upload = store.create(joined)) {
            for (SourceResult source : result.sources()) {
                Location part = source.rejects();
                if (part != null && source.failure() == null) {
                    try (InputStream in =
                            store.read(store.stat(part).orElseThrow(() -> ObjectException.missing(part)))) {
                        bytes += in.transferTo(upload);
                    }
                }
            }
            upload.commit();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes;
    }
}
