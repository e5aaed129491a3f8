package dev.tickler.activities.provider;

import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.messages.Message;
import java.time.Instant;

/** The service behind a channel. Neither takes an idempotency key, so neither is ever called twice on a guess. */
public interface Provider extends AutoCloseable {
    /** A request that is ready to go. */
    interface Call {
        /** Connects now, and makes exactly one POST at that instant, or none if it is long past. Never throws. */
        Outcome make(Instant at);
    }

    /** Identifies the account that is called, without revealing a secret. Only that account's log knows its messages. */
    String accountId();

    /** Who the reminder would be from. Providers refuse senders one by one, so each has a circuit of its own. */
    String senderOf(Reminder reminder);

    /** Does all that can be done before the claim, for a message that will go at about that time. */
    Call prepare(Reminder reminder, Message message, Instant at);

    MessageLog log();

    @Override
    void close();
}
