package dev.tickler.store;

import dev.tickler.domain.Reason;
import dev.tickler.domain.access.Actors;
import dev.tickler.domain.reminder.Plan;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.domain.reminder.State;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** What else must be written in the transaction that changes a reminder, whoever changes it. */
final class Consequences {
    private final Outbox outbox;
    private final Suppressions suppressions;
    private final Audit audit;
    private final InstantSource clock;

    Consequences(Outbox outbox, Suppressions suppressions, Audit audit, InstantSource clock) {
        this.outbox = outbox;
        this.suppressions = suppressions;
        this.audit = audit;
        this.clock = clock;
    }

    /**
     * Tells dead-letter workflows, audits the closings that no operator decided on, and remembers what the providers
     * have said about addresses.
     */
    void follow(List<Change> changes) {
        List<Nudge> nudges = new ArrayList<>();
        for (Change change : changes) {
            Slot slot = change.after().slot();
            if (change.entered(State.DEAD_LETTERED)
                    || change.left(State.DEAD_LETTERED)
                    || movedAnOpenDeadLetter(change)) {
                nudges.add(Nudge.deadLetter(change.after(), clock.instant()));
            }
            if (change.left(State.DEAD_LETTERED)
                    && !isRedrive(change)
                    && !change.entered(State.SKIPPED, Reason.DISCARDED)) {
                audit.record(closingOf(change.after()), () -> true);
            }
            if (change.entered(State.BOUNCED, Reason.ADDRESS_BOUNCED)) {
                suppressions.add(slot.contract().tenantId(), slot.address(), Reason.ADDRESS_BOUNCED);
            }
            if (change.entered(State.SKIPPED, Reason.OPTED_OUT) && providerSaidSo(change)) {
                suppressions.add(slot.contract().tenantId(), slot.address(), Reason.OPTED_OUT);
            }
            if (isRedrive(change)) {
                // Whoever redrives a message vouches for its address. An opt-out is not theirs to lift.
                suppressions.lift(slot.contract().tenantId(), slot.address(), Reason.ADDRESS_BOUNCED);
            }
        }
        outbox.add(nudges);
    }

    /** Tells renewal workflows of work that they cannot be expecting: a redrive, a resume, or a retry after a receipt. */
    void wakeRenewals(List<Change> changes) {
        outbox.add(changes.stream()
                .filter(change -> change.after().is(State.SCHEDULED) && wasAtRest(change))
                .map(Change::after)
                .map(reminder -> Nudge.renewal(
                        reminder.slot().contract(), reminder.plan().renewal().deadline(), clock.instant()))
                .toList());
    }

    private static boolean providerSaidSo(Change change) {
        return change.before() != null
                && !change.before().attempts().equals(change.after().attempts());
    }

    /** Its workflow shows the deadline, and whether a redrive is possible. */
    private static boolean movedAnOpenDeadLetter(Change change) {
        Reminder before = change.before();
        Plan plan = change.after().plan();
        return before != null
                && change.after().is(State.DEAD_LETTERED)
                && !(before.plan().renewal().equals(plan.renewal())
                        && before.plan().withdrawn() == plan.withdrawn());
    }

    private static boolean wasAtRest(Change change) {
        Reminder before = change.before();
        return before != null && (!before.state().isPending() || before.is(State.SCHEDULED, Reason.PAUSED));
    }

    private static boolean isRedrive(Change change) {
        return change.left(State.DEAD_LETTERED) && change.entered(State.SCHEDULED, Reason.REDRIVEN);
    }

    private static Deed closingOf(Reminder reminder) {
        String cause =
                Objects.toString(reminder.status().reason(), reminder.state().toString());
        return Deed.onReminder(Actors.SYSTEM, "close", reminder).detailed(cause);
    }
}
