package dev.tickler.domain.reminder;

import dev.tickler.domain.calendar.Step;
import java.time.Duration;
import java.time.Instant;

/**
 * The moment at which the database was restored from a backup. The ledger may have lost any send before it, so a
 * reminder that could have been sent by then is looked up in the provider's log before it is claimed.
 */
public record DatabaseRestore(Instant at) {
    /** For how long after a restore Tickler looks such reminders up before it sends them. */
    private static final Duration LOOKUP_PERIOD = Duration.ofDays(30);

    boolean mayHaveForgotten(Reminder reminder, Instant now) {
        return reminder.is(ReminderState.SCHEDULED)
                && earliestSend(reminder).isBefore(at)
                && now.isBefore(at.plus(LOOKUP_PERIOD))
                && reminder.attempts().stream()
                        .noneMatch(attempt ->
                                attempt.endedAt() != null && !attempt.endedAt().isBefore(at));
    }

    /** The ledger may also have forgotten what led to a correction or a notice, so those can have gone at any time. */
    private Instant earliestSend(Reminder reminder) {
        return Step.isUnscheduled(reminder.key().step())
                ? at.minus(LOOKUP_PERIOD)
                : reminder.plan().stepAt();
    }

    /** Adds an attempt with an unknown outcome, for any calls between the last recorded attempt and the restore. */
    Reminder markUnknown(Reminder reminder) {
        Instant since = reminder.attempts().isEmpty()
                ? earliestSend(reminder)
                : reminder.attempts().getLast().startedAt().plusMillis(1);
        Attempt forgotten = Attempt.begun(
                        since, MessageText.NONE, reminder.plan().renewal().deadline(), null)
                .ended(
                        at,
                        Attempt.Result.UNKNOWN,
                        ErrorCodes.NONE,
                        "It may have been sent before the database was restored");
        return reminder.with(forgotten).with(new ReminderStatus(ReminderState.UNKNOWN, null, at));
    }
}
