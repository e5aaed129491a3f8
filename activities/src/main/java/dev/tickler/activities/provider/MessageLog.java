package dev.tickler.activities.provider;

import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A provider's record of the messages that it took. A look-up that fails throws {@link Unreadable}. */
public interface MessageLog {
    /** Room for our clock to be ahead of the provider's when looking for a message. */
    Duration CLOCK_SKEW = Duration.ofMinutes(10);

    /** The account whose messages it lists, as in {@link Provider#accountId()}. */
    String accountId();

    /** Whether it lists any message at all, to anyone, that was made at that time or later. */
    boolean listsAnySince(Instant instant);

    /** The messages that carry this reminder's key. It throws rather than return a list that may be incomplete. */
    List<Receipt> messagesOf(Reminder reminder);

    /** Makes each kind of request that a look-up makes, for a made-up recipient, to see whether all are allowed. */
    void probe();

    /** The message is safe to log. */
    final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Unreadable(String why) {
            super(why);
        }
    }
}
