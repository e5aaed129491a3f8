package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A provider's report on one of our messages, from its response, a webhook or its log. Receipts can repeat and arrive
 * in any order, so one with no new information changes nothing.
 */
public record Receipt(Kind kind, @Nullable String messageId, String code, String answer) {

    public enum Kind {
        ACCEPTED(Attempt.Result.ACCEPTED, ReminderState.ACCEPTED, null),
        DELIVERED(Attempt.Result.DELIVERED, ReminderState.DELIVERED, null),
        /** This message did not arrive, but the next one to the address might. */
        FAILED(Attempt.Result.BOUNCED, ReminderState.BOUNCED, null),
        HARD_BOUNCE(Attempt.Result.BOUNCED, ReminderState.BOUNCED, Reason.ADDRESS_BOUNCED),
        /** The provider took the message and then dropped it, since the person had opted out. */
        OPTED_OUT(Attempt.Result.BOUNCED, ReminderState.SKIPPED, Reason.OPTED_OUT),
        /** The provider took the message and then certainly did not send it. Another attempt may work. */
        NOT_SENT(Attempt.Result.NOT_SENT, ReminderState.SCHEDULED, Reason.RETRYING),
        /** The provider took the message and then refused to send it, because of the sender or the account. */
        REJECTED(Attempt.Result.REFUSED, ReminderState.DEAD_LETTERED, Reason.REJECTED);

        private final Attempt.Result result;
        private final ReminderState state;
        private final @Nullable Reason reason;

        Kind(Attempt.Result result, ReminderState state, @Nullable Reason reason) {
            this.result = result;
            this.state = state;
            this.reason = reason;
        }
    }

    public Reminder applyTo(Reminder reminder, Instant now) {
        if (reminder.attempts().isEmpty()) {
            return reminder;
        }
        Attempt attempt = reminder.attempts().stream()
                .filter(candidate -> messageId != null && messageId.equals(candidate.messageId()))
                .findFirst()
                .orElse(reminder.attempts().getLast());
        if (isReportedUnsent(attempt) && kind != Kind.DELIVERED) {
            return reminder;
        }
        if (reportsUnsent()) {
            return isCertainlyAbout(attempt, reminder) ? markUnsent(attempt, reminder, now) : reminder;
        }
        if (kind.result.compareTo(attempt.result()) <= 0) {
            return reminder;
        }
        return reminder.with(attempt.ended(now, kind.result, code, answer).identifiedAs(messageId))
                .with(ReminderStatus.of(kind.state, kind.reason));
    }

    /** Whether an earlier receipt said that this message was never sent. A late "sent" or a repeat is then ignored. */
    private boolean isReportedUnsent(Attempt attempt) {
        return isUnsent(attempt.result()) && messageId != null && messageId.equals(attempt.messageId());
    }

    /** Whether the provider says that the message never left. */
    public boolean reportsUnsent() {
        return isUnsent(kind.result);
    }

    /**
     * Marking the wrong attempt as unsent would send a second message, so any doubt leaves the reminder as it is. An
     * attempt that names no account can stand for several calls that a restore has forgotten.
     */
    private boolean isCertainlyAbout(Attempt attempt, Reminder reminder) {
        if (!attempt.equals(reminder.attempts().getLast())) {
            return false;
        }
        return attempt.messageId() != null
                ? attempt.result() == Attempt.Result.ACCEPTED
                        && attempt.messageId().equals(messageId)
                : attempt.result() == Attempt.Result.UNKNOWN
                        && attempt.account() != null
                        && reminder.attempts().stream()
                                        .filter(other -> other.result() == Attempt.Result.UNKNOWN)
                                        .count()
                                == 1;
    }

    private Reminder markUnsent(Attempt attempt, Reminder reminder, Instant now) {
        Reminder unsent =
                reminder.with(attempt.ended(now, kind.result, code, answer).identifiedAs(messageId));
        return kind == Kind.NOT_SENT
                ? SendRetryPolicy.afterFailure(unsent, Duration.ZERO, now)
                : unsent.deadLetter(new DeadLetter(Reason.REJECTED, now));
    }

    private static boolean isUnsent(Attempt.Result result) {
        return result == Attempt.Result.NOT_SENT || result == Attempt.Result.REFUSED;
    }
}
