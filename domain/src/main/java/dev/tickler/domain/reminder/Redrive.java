package dev.tickler.domain.reminder;

import java.time.Instant;
import java.util.Optional;

/** What a person can do about a dead letter. Either is harmless on one that is already closed. */
public final class Redrive {
    private Redrive() {}

    /** Why the dead letter cannot be redriven, in words for the operator; empty if it can. */
    public static Optional<String> objection(Reminder reminder, boolean mayDuplicate, Instant now) {
        if (!reminder.is(State.DEAD_LETTERED)) {
            return Optional.empty();
        }
        if (reminder.plan().renewal().isClosed(now)) {
            return Optional.of(
                    "The deadline has passed, so nothing is sent. Reach the customer another way, then discard this.");
        }
        if (reminder.is(State.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN) && !mayDuplicate) {
            return Optional.of(
                    "The provider may have sent this already. To send it anyway, confirm that it may duplicate.");
        }
        return Optional.empty();
    }

    /** Puts it back on the schedule under the same key, with a fresh set of attempts. */
    public static Reminder redrive(Reminder reminder, boolean mayDuplicate, Instant now) {
        boolean allowed = reminder.is(State.DEAD_LETTERED)
                && objection(reminder, mayDuplicate, now).isEmpty();
        return allowed ? reminder.schedule(now, Reason.REDRIVEN) : reminder;
    }

    public static Reminder discard(Reminder reminder) {
        return reminder.is(State.DEAD_LETTERED) ? reminder.skip(Reason.DISCARDED) : reminder;
    }
}
