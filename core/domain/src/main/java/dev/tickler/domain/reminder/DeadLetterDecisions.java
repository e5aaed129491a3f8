package dev.tickler.domain.reminder;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Reason;
import java.time.Instant;
import java.util.Optional;

/** The rules for redriving and discarding a dead letter. Neither changes one that is already closed. */
public final class DeadLetterDecisions {
    public enum Objection {
        DEADLINE_PASSED(
                "The deadline has passed, so nothing is sent. Reach the customer another way, then discard this."),
        RENEWAL_CHANGED(
                "The renewal's date or deadline has changed, so this reminder is out of date. Fix what made it fail, then discard it."),
        MAY_DUPLICATE("The provider may have sent this already. To send it anyway, confirm that it may duplicate.");

        private final String message;

        Objection(String message) {
            this.message = message;
        }

        public String message() {
            return message;
        }

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    private DeadLetterDecisions() {}

    /** Why the dead letter cannot be redriven; empty if it can. */
    public static Optional<Objection> objection(Reminder reminder, boolean mayDuplicate, Instant now) {
        if (!reminder.is(ReminderState.DEAD_LETTERED)) {
            return Optional.empty();
        }
        if (reminder.plan().withdrawn() != null) {
            return Optional.of(Objection.RENEWAL_CHANGED);
        }
        if (reminder.plan().renewal().isClosed(now)) {
            return Optional.of(Objection.DEADLINE_PASSED);
        }
        if (reminder.is(ReminderState.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN) && !mayDuplicate) {
            return Optional.of(Objection.MAY_DUPLICATE);
        }
        return Optional.empty();
    }

    /** Schedules the reminder again under the same key, with a new set of attempts. */
    public static Reminder redrive(Reminder reminder, boolean mayDuplicate, Instant now) {
        boolean allowed = reminder.is(ReminderState.DEAD_LETTERED)
                && objection(reminder, mayDuplicate, now).isEmpty();
        return allowed ? reminder.schedule(now, Reason.REDRIVEN) : reminder;
    }

    public static Reminder discard(Reminder reminder) {
        return reminder.is(ReminderState.DEAD_LETTERED) ? reminder.skip(Reason.DISCARDED) : reminder;
    }
}
