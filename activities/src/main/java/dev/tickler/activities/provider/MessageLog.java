package dev.tickler.activities.provider;

import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A provider's log of the messages that it accepted. A lookup that fails throws {@link UnreadableException}. */
public interface MessageLog {
    /** How far our clock may be ahead of the provider's. A search starts this much earlier. */
    Duration CLOCK_SKEW = Duration.ofMinutes(10);

    /** The account whose messages it lists, as in {@link Provider#accountId()}. */
    String accountId();

    /** Whether it lists any message at all, to anyone, that was made at that time or later. */
    boolean listsAnySince(Instant instant);

    /** The messages that carry this reminder's key. It throws rather than return a list that may be incomplete. */
    List<Receipt> messagesOf(Reminder reminder);

    /** Makes each kind of request that a lookup makes, for a made-up recipient, to check that all are allowed. */
    void probe();

    /** The log could not be read, or could not be read completely. The exception's message is safe to log. */
    final class UnreadableException extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public UnreadableException(String message) {
            super(message);
        }
    }
}
