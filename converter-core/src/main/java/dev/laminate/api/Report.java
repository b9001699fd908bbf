package dev.laminate.api;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a job did. It names places and quotes no values.
 *
 * @param unpublished whether a failed job may have committed without publishing, so that it must be run again
 * @param version the table's version after the job; null for a plain file and where there is no table
 * @param partitions the partition folders that were written
 * @param plan what a dry run would convert; null for a real job
 */
public record Report(
        State state,
        @Nullable String error,
        boolean unpublished,
        List<String> warnings,
        @Nullable Long version,
        @Nullable Partitioning partitioning,
        List<String> partitions,
        List<String> schemaChanges,
        Totals totals,
        List<FileReport> files,
        List<ColumnReport> columns,
        @Nullable List<PlannedSource> plan)
        implements JsonText.Value {

    /** How a job ended. */
    public enum State {
        SUCCEEDED,
        /** Committed, but with failed sources, or with rejects or rescued values that no limit tolerates. */
        PARTIAL,
        FAILED,
        CANCELLED;

        /** The state of a job that ran to its end, and so did not exceed its {@code --max-errors}. */
        private static State ofFinished(Totals totals, JobSpec spec) {
            boolean errors = totals.counts().rejected() > 0 || totals.counts().rescued() > 0;
            return totals.failed() > 0 || (errors && !spec.isSet(Options.MAX_ERRORS)) ? PARTIAL : SUCCEEDED;
        }

        @Override
        public String toString() {
            return Syntax.word(this);
        }
    }

    /**
     * How rows were dated.
     *
     * @param by a value of {@code --partition-by} other than {@code auto}
     * @param reason such as {@code the first well-known event-time field}
     */
    public record Partitioning(String by, String reason) {}

    public Report {
        warnings = List.copyOf(warnings);
        partitions = List.copyOf(partitions);
        schemaChanges = List.copyOf(schemaChanges);
        files = List.copyOf(files);
        columns = List.copyOf(columns);
        plan = plan == null ? null : List.copyOf(plan);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** The exit code of the command. */
    public int exitCode() {
        return switch (state) {
            case SUCCEEDED -> 0;
            case PARTIAL -> 3;
            case FAILED, CANCELLED -> unpublished ? 4 : 1;
        };
    }

    public String toJson() {
        return JsonText.compact(this);
    }

    @Override
    public void writeTo(JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("state", state.toString());
        json.writeStringField("error", error);
        json.writeNumberField("exitCode", exitCode());
        JsonText.writeStrings(json, "warnings", warnings);
        json.writeObjectField("version", version);
        if (partitioning == null) {
            json.writeNullField("partitioning");
        } else {
            json.writeObjectFieldStart("partitioning");
            json.writeStringField("by", partitioning.by());
            json.writeStringField("reason", partitioning.reason());
            json.writeEndObject();
        }
        JsonText.writeStrings(json, "partitions", partitions);
        JsonText.writeStrings(json, "schemaChanges", schemaChanges);
        json.writeFieldName("totals");
        totals.writeTo(json);
        JsonText.writeValues(json, "files", files);
        JsonText.writeValues(json, "columns", columns);
        if (plan != null) {
            JsonText.writeValues(json, "plan", plan);
        }
        json.writeEndObject();
    }

    /** Gathers what is known as a job goes, so that a job that stops early still reports it. */
    public static final class Builder {
        private final List<String> warnings = new ArrayList<>();
        private @Nullable Long version;
        private @Nullable Partitioning partitioning;
        private List<String> partitions = List.of();
        private List<String> schemaChanges = List.of();
        private Totals totals = Totals.ZERO;
        private List<FileReport> files = List.of();
        private List<ColumnReport> columns = List.of();
        private @Nullable List<PlannedSource> plan;

        private Builder() {}

        /** Adds to the warnings. */
        public Builder warn(String warning) {
            warnings.add(warning);
            return this;
        }

        public Builder version(long version) {
            this.version = version;
            return this;
        }

        public Builder partitioning(String by, String reason) {
            this.partitioning = new Partitioning(by, reason);
            return this;
        }

        public Builder partitions(List<String> partitions) {
            this.partitions = partitions;
            return this;
        }

        public Builder schemaChanges(List<String> schemaChanges) {
            this.schemaChanges = schemaChanges;
            return this;
        }

        public Builder totals(Totals totals) {
            this.totals = totals;
            return this;
        }

        public Builder files(List<FileReport> files) {
            this.files = files;
            return this;
        }

        public Builder columns(List<ColumnReport> columns) {
            this.columns = columns;
            return this;
        }

        /** Marks the report as that of a dry run. */
        public Builder plan(List<PlannedSource> plan) {
            this.plan = plan;
            return this;
        }

        public Report finished(JobSpec spec) {
            return build(State.ofFinished(totals, spec), null, false);
        }

        /** Nothing was committed. */
        public Report failed(String error) {
            return build(State.FAILED, error, false);
        }

        /** The job may have committed, but has not published. */
        public Report unpublished(String error) {
            return build(State.FAILED, error, true);
        }

        public Report cancelled() {
            return build(State.CANCELLED, Cancellation.MESSAGE, false);
        }

        private Report build(State state, @Nullable String error, boolean unpublished) {
            boolean changedNothing = error != null && !unpublished;
            return new Report(
                    state,
                    error,
                    unpublished,
                    warnings,
                    version,
                    partitioning,
                    changedNothing ? List.of() : partitions,
                    changedNothing ? List.of() : schemaChanges,
                    totals,
                    files,
                    columns,
                    plan);
        }
    }
}
