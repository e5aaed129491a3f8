package dev.tickler.store;

import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.domain.reminder.State;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;

/** What else must be written in the transaction that changes a reminder, whoever changes it. */
final class Consequences {
    private final Outbox outbox;
    private final Suppressions suppressions;
    private final InstantSource clock;

    Consequences(Outbox outbox, Suppressions suppressions, InstantSource clock) {
        this.outbox = outbox;
        this.suppressions = suppressions;
        this.clock = clock;
    }

    /** Tells dead-letter workflows, and remembers what the providers have said about addresses. */
    void follow(List<Change> changes) {
        List<Nudge> nudges = new ArrayList<>();
        for (Change change : changes) {
            Slot slot = change.after().slot();
            if (change.entered(State.DEAD_LETTERED) || change.left(State.DEAD_LETTERED)) {
                nudges.add(Nudge.deadLetter(change.after(), clock.instant()));
            }
            if (change.entered(State.BOUNCED, Reason.ADDRESS_BOUNCED)) {
                suppressions.add(slot.contract().tenantId(), slot.address(), Reason.ADDRESS_BOUNCED);
            }
            if (change.entered(State.SKIPPED, Reason.OPTED_OUT) && providerSaidSo(change)) {
                suppressions.add(slot.contract().tenantId(), slot.address(), Reason.OPTED_OUT);
            }
            if (change.left(State.DEAD_LETTERED) && change.entered(State.SCHEDULED)) {
                // Whoever redrives a message vouches for its address. An opt-out is not theirs to lift.
                suppressions.lift(slot.contract().tenantId(), slot.address(), Reason.ADDRESS_BOUNCED);
            }
        }
        outbox.add(nudges);
    }

    /** Tells renewal workflows of work that they cannot be expecting: a bounce, a redrive or a resume. */
    void wakeRenewals(List<Change> changes) {
        outbox.add(changes.stream()
                .filter(change -> change.entered(State.BOUNCED)
                        || change.entered(State.SCHEDULED, Reason.REDRIVEN)
                        || resumed(change))
                .map(Change::after)
                .map(reminder -> Nudge.renewal(
                        reminder.slot().contract(), reminder.plan().renewal().deadline(), clock.instant()))
                .toList());
    }

    private static boolean providerSaidSo(Change change) {
        return change.before() != null
                && !change.before().attempts().equals(change.after().attempts());
    }

    private static boolean resumed(Change change) {
        return change.before() != null
                && change.before().is(State.SCHEDULED, Reason.PAUSED)
                && change.after().is(State.SCHEDULED);
    }
}
