package dev.tickler.domain.reminder;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A provider's word that it has one of our messages: from its reply, a webhook or its log. Receipts repeat and come in
 * any order, so one that tells nothing new changes nothing.
 */
public record Receipt(News news, @Nullable String messageId, String answer) {

    public enum News {
        ACCEPTED(Attempt.Result.ACCEPTED, State.ACCEPTED, null),
        DELIVERED(Attempt.Result.DELIVERED, State.DELIVERED, null),
        /** This message did not arrive, but the next one to the address might. */
        FAILED(Attempt.Result.BOUNCED, State.BOUNCED, null),
        HARD_BOUNCE(Attempt.Result.BOUNCED, State.BOUNCED, Reason.ADDRESS_BOUNCED),
        /** The provider took the message and then dropped it, since the person had opted out. */
        OPTED_OUT(Attempt.Result.BOUNCED, State.SKIPPED, Reason.OPTED_OUT);

        private final Attempt.Result result;
        private final State state;
        private final @Nullable Reason reason;

        News(Attempt.Result result, State state, @Nullable Reason reason) {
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
        if (news.result.compareTo(attempt.result()) <= 0) {
            return reminder;
        }
        return reminder.with(attempt.ended(now, news.result, answer).identifiedAs(messageId))
                .with(Status.of(news.state, news.reason));
    }
}
