package dev.laminate.table;

import dev.laminate.error.LaminateException;
import dev.laminate.store.Location;
import org.jspecify.annotations.Nullable;

/** A job may have committed, but its files are not all in place. Running it again finishes it. */
public final class UnpublishedException extends LaminateException {
    private static final long serialVersionUID = 1L;

    private static final String RERUN = "; run the job again to finish it, which repeats no rows";

    private UnpublishedException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    static UnpublishedException unknown(Location record, @Nullable Throwable cause) {
        return new UnpublishedException(
                "The store did not say whether the commit " + record + " was made" + because(cause) + RERUN, cause);
    }

    static UnpublishedException committed(long version, Throwable cause) {
        return new UnpublishedException(
                "Version " + version + " is committed but not published" + because(cause) + RERUN, cause);
    }

    /** A plain file has no log to say how far its job got. */
    public static UnpublishedException ofPlainFile(Location file, Throwable cause) {
        return new UnpublishedException(
                file + " or its rejects may be in place already" + because(cause)
                        + "; run the job again with --overwrite",
                cause);
    }

    private static String because(@Nullable Throwable cause) {
        return cause == null ? "" : " (" + cause.getMessage() + ")";
    }
}
