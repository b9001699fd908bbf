package dev.laminate.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.laminate.job.Model.Actor;
import dev.laminate.job.Race.Event;
import dev.laminate.store.Creation;
import dev.laminate.store.Location;
import dev.laminate.store.StoreException;
import dev.laminate.table.SimulatedStore;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Races real jobs through a simulated store, and finds each record exactly once. {@code -Dlaminate.model.full} tries
 * every pair of jobs and far more random schedules, which takes minutes.
 */
class TableModelTest {
    private static final boolean FULL = Boolean.getBoolean("laminate.model.full");
    private static final List<Actor> ACTORS = List.of(Actor.values());
    private static final List<Event> EVENTS = List.copyOf(EnumSet.complementOf(EnumSet.of(Event.NOTHING)));

    @TempDir
    Path landing;

    @Test
    void aRivalOrAFaultAtAnyRequestLeavesEachRecordOnce() {
        Model model = new Model(landing, SimulatedStore::new);
        int schedules = 0;
        for (Actor first : ACTORS) {
            for (Actor rival : FULL ? ACTORS : List.of(hardestRival(first))) {
                for (Event event : EVENTS) {
                    schedules += atEveryRequest(model, event, first, rival);
                }
            }
        }
        System.out.println(schedules + " schedules with one event");
        assertThat(schedules).isGreaterThan(500);
    }

    @Test
    void rejectsThatADeadJobsCopyBringsBackAreDeleted() {
        Model model = new Model(landing, SimulatedStore::new);

        assertThat(atEveryRequest(model, Event.CRASH_IN_FLIGHT, Actor.UPLOAD_AND_REPLACE, Actor.OVERWRITE))
                .isGreaterThan(10);
    }

    @Test
    void randomRacesOfThreeJobsLeaveEachRecordOnce() {
        Model model = new Model(landing, SimulatedStore::new);
        for (int seed = 0; seed < (FULL ? 20_000 : 300); seed++) {
            Random random = new Random(new SplittableRandom(seed).nextLong());
            List<Actor> actors =
                    random.ints(3, 0, ACTORS.size()).mapToObj(ACTORS::get).toList();
            // Jobs run at very different speeds, so that a long one can overtake a short one.
            int[] calm = random.ints(3, 1, 8).map(power -> 1 << power).toArray();
            model.check(actors, (job, request) -> {
                Event event = EVENTS.get(random.nextInt(EVENTS.size()));
                if (random.nextInt(20) == 0 && event.mattersAt(request)) {
                    return event;
                }
                return random.nextInt(calm[job]) == 0 ? Event.SWITCH : Event.NOTHING;
            });
        }
    }

    @Test
    void theModelNoticesACommitThatOverwritesItsRival() {
        Model model = new Model(landing, (bucket, gate) -> new SimulatedStore(bucket, gate) {
            @Override
            public Creation createIfAbsent(Location location, byte[] bytes) {
                write(location, bytes);
                return Creation.CREATED;
            }
        });

        assertThatThrownBy(() -> atEveryRequest(model, Event.SWITCH, Actor.ADD, Actor.COMPACT))
                .isInstanceOf(AssertionError.class);
    }

    @Test
    void theModelNoticesACommitThatTakesALostReplyForARefusal() {
        Model model = new Model(landing, (bucket, gate) -> new SimulatedStore(bucket, gate) {
            @Override
            public Creation createIfAbsent(Location location, byte[] bytes) {
                Creation creation = super.createIfAbsent(location, bytes);
                if (creation == Creation.UNKNOWN) {
                    throw new StoreException("Nothing was written");
                }
                return creation;
            }
        });

        assertThatThrownBy(() -> atEveryRequest(model, Event.LOST_REPLY, Actor.ADD, Actor.COMPACT))
                .hasMessageContaining("exits with 1 has committed");
    }

    /** The job most likely to make this one's work stale. */
    private static Actor hardestRival(Actor first) {
        return switch (first) {
            case ADD -> Actor.WIDEN;
            case REPLACE -> Actor.UPLOAD_AND_REPLACE;
            case UPLOAD_AND_REPLACE -> Actor.COMPACT;
            case COMPACT -> Actor.REPLACE;
            case CONVERT_ALL -> Actor.RETYPE;
            case ADD_ANOTHER, WIDEN, RETYPE, OVERWRITE -> Actor.ADD;
        };
    }

    /** Tries the event at each request of the first job at which it can matter, and returns how many there are. */
    private static int atEveryRequest(Model model, Event event, Actor first, Actor rival) {
        for (int position = 0; ; position++) {
            AtomicInteger ahead = new AtomicInteger(position);
            model.check(
                    List.of(first, rival),
                    (job, request) -> job == 0 && event.mattersAt(request) && ahead.getAndDecrement() == 0
                            ? event
                            : Event.NOTHING);
            if (ahead.get() >= 0) {
                return position;
            }
        }
    }
}
