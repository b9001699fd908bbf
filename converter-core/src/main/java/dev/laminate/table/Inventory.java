package dev.laminate.table;

import static dev.laminate.store.Listing.isHidden;

import dev.laminate.error.LaminateException;
import dev.laminate.store.Entry;
import dev.laminate.store.Listing;
import dev.laminate.store.Requests;
import dev.laminate.store.StoredObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Future;

/**
 * A table's log, checked against the files that its folder really holds.
 *
 * @param files the data files that are still there
 * @param objects those files as they were listed, by path
 * @param expired the data files that somebody has deleted
 */
public record Inventory(
        Snapshot snapshot, List<DataFile> files, Map<String, StoredObject> objects, List<DataFile> expired) {
    private static final int NAMED_PARTITIONS = 3;

    /**
     * Opens a table, or an empty folder, for a job that writes: it first finishes an unpublished commit.
     *
     * @throws LaminateException if the folder holds data files that the log does not know
     */
    public static Inventory forWriting(TableLog log) {
        Future<List<Entry>> rejects =
                Requests.start(() -> log.store().list(Listing.of(log.table().resolve(Layout.REJECTED))));
        Inventory inventory = take(log, true);
        deleteRetiredRejects(log, inventory.snapshot, Requests.await(rejects));
        return inventory;
    }

    /** The same, but changing nothing. The files of an unpublished commit count as present, and may lack an object. */
    public static Inventory forPlanning(TableLog log) {
        return take(log, false);
    }

    /** Opens an existing table to read its rows. It changes nothing, unless it must finish an unpublished commit. */
    public static Inventory forReading(TableLog log) {
        Inventory inventory = forPlanning(log);
        if (!inventory.snapshot.exists()) {
            throw log.noTable();
        }
        return inventory.snapshot.published() ? inventory : forWriting(log);
    }

    /** Finishes an unpublished commit, if there is one. */
    public static Snapshot recover(TableLog log) {
        return new Publisher(log).finish(log.read());
    }

    private static Inventory take(TableLog log, boolean repair) {
        Future<Map<String, StoredObject>> listing = Requests.start(() -> list(log));
        Snapshot snapshot = repair ? recover(log) : log.read();
        Inventory inventory = of(snapshot, Requests.await(listing));
        // A difference may be another job's doing. It counts only if the log stood still while the folder was listed.
        while (!inventory.expired.isEmpty() || !inventory.strangers().isEmpty()) {
            inventory = of(snapshot, list(log));
            List<String> strangers = inventory.strangers();
            if (!log.hasMovedOn(snapshot)) {
                dealWithStrangers(log, strangers, repair);
                break;
            }
            snapshot = repair ? recover(log) : log.read();
            inventory = of(snapshot, list(log));
        }
        return inventory;
    }

    private static Inventory of(Snapshot snapshot, Map<String, StoredObject> objects) {
        Set<String> arriving = new HashSet<>();
        Commit pending = snapshot.pending();
        if (pending != null) {
            pending.publish().forEach(transfer -> arriving.add(transfer.to()));
            pending.retire().forEach(transfer -> objects.remove(transfer.from()));
        }
        List<DataFile> files = new ArrayList<>();
        List<DataFile> expired = new ArrayList<>();
        for (DataFile file : snapshot.files()) {
            (objects.containsKey(file.path()) || arriving.contains(file.path()) ? files : expired).add(file);
        }
        return new Inventory(snapshot, files, objects, expired);
    }

    private static Map<String, StoredObject> list(TableLog log) {
        Map<String, StoredObject> objects = new HashMap<>();
        log.store().list(Listing.of(log.table()).entering(folder -> !isHidden(folder)), entry -> {
            if (!isHidden(entry.path())) {
                objects.put(entry.path(), entry.object());
            }
        });
        return objects;
    }

    private List<String> strangers() {
        List<String> strangers = new ArrayList<>();
        objects.forEach((path, object) -> {
            if (!snapshot.hasFile(path) && isData(path, object)) {
                strangers.add(path);
            }
        });
        Collections.sort(strangers);
        return strangers;
    }

    /** Folder markers and notes are not data, and neither is a script or a report that is kept beside the partitions. */
    private boolean isData(String path, StoredObject object) {
        if (path.endsWith(".parquet")) {
            return true;
        }
        boolean note = path.endsWith(".md") || path.endsWith(".txt") || (snapshot.exists() && !path.contains("/"));
        return object.size() > 0 && !note;
    }

    /** A copy that outlived its crashed publisher can bring a retired file back. Anything else is somebody's data. */
    private static void dealWithStrangers(TableLog log, List<String> strangers, boolean repair) {
        if (strangers.isEmpty()) {
            return;
        }
        Set<String> retired = retiredNames(log);
        for (String path : strangers) {
            if (!retired.contains(Layout.retiredName(path))) {
                throw new LaminateException(log.table() + " holds data files that are not in its log, such as " + path
                        + "; move them away, or choose another TARGET. Nothing was changed");
            }
        }
        if (repair) {
            log.store().delete(strangers.stream().map(log.table()::resolve).toList());
        }
    }

    /** Such a copy can bring rejects back too. A name is used once, so one with a retired twin is never another job's. */
    private static void deleteRetiredRejects(TableLog log, Snapshot snapshot, List<Entry> listed) {
        if (listed.isEmpty()) {
            return;
        }
        Set<String> unknown = new HashSet<>();
        listed.forEach(entry -> unknown.add(Layout.REJECTED + '/' + entry.path()));
        snapshot.sources().forEach(source -> unknown.remove(source.rejects()));
        if (!unknown.isEmpty()) {
            Set<String> retired = retiredNames(log);
            unknown.removeIf(path -> !retired.contains(Layout.retiredName(path)));
            log.store().delete(unknown.stream().map(log.table()::resolve).toList());
        }
    }

    private static Set<String> retiredNames(TableLog log) {
        Set<String> names = new HashSet<>();
        log.store()
                .list(
                        Listing.of(log.table().resolve(Layout.RETIRED)),
                        entry -> names.add(entry.object().location().name()));
        return names;
    }

    /** A data file as it is stored. */
    public StoredObject object(DataFile file) {
        return Objects.requireNonNull(objects.get(file.path()), file.path());
    }

    /** Whether a lifecycle rule has put the file where it cannot be read. */
    public boolean isArchived(DataFile file) {
        StoredObject object = objects.get(file.path());
        return object != null && object.archived();
    }

    /** What to tell the user about deleted files, if there are any. */
    public Optional<String> expiryWarning() {
        if (expired.isEmpty()) {
            return Optional.empty();
        }
        List<String> places = expired.stream()
                .map(file -> file.partition().isEmpty() ? file.path() : file.partition())
                .distinct()
                .sorted()
                .toList();
        String named = String.join(", ", places.subList(0, Math.min(NAMED_PARTITIONS, places.size())));
        return Optional.of(expired.size() + " data file(s) were deleted from the table (" + named
                + (places.size() > NAMED_PARTITIONS ? " and " + (places.size() - NAMED_PARTITIONS) + " more" : "")
                + "). Their rows stay deleted; --reprocess converts their sources again");
    }
}
