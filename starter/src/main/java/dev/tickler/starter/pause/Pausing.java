package dev.tickler.starter.pause;

import dev.tickler.boot.Loop;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.State;
import dev.tickler.store.Pauses;
import dev.tickler.store.Store;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Holds back all sending, or one tenant's. Events are still taken in, and what falls due meanwhile waits. */
@Component
public class Pausing extends Loop {
    private final Store store;
    private final InstantSource clock;

    Pausing(Store store, InstantSource clock) {
        super("release reminders after a pause");
        this.store = store;
        this.clock = clock;
    }

    /** With no tenant, pauses everything. */
    public void pause(Optional<String> tenant) {
        store.pauses().add(tenant.orElse(Pauses.EVERY_TENANT));
    }

    /** Lifts that one pause: a tenant that was paused by name stays paused when everything else resumes. */
    public void resume(Optional<String> tenant) {
        store.pauses().remove(tenant.orElse(Pauses.EVERY_TENANT));
        release();
    }

    /** Catches a reminder whose claim saw the pause just as it was lifted. */
    @Override
    protected Duration round() {
        release();
        return Duration.ofSeconds(5);
    }

    private void release() {
        store.ledger()
                .updateAll(
                        store.reminders().noLongerPaused(),
                        id -> id,
                        (id, reminder) -> reminder.is(State.SCHEDULED, Reason.PAUSED)
                                ? reminder.schedule(clock.instant(), null)
                                : reminder);
    }
}
