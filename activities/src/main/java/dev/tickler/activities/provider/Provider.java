package dev.tickler.activities.provider;

import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.messages.Message;
import java.time.Instant;

/**
 * The service that sends a channel's messages. The providers take no idempotency key, so a call whose outcome is
 * unknown is never simply repeated.
 */
public interface Provider extends AutoCloseable {
    /** A request that is ready to go. */
    interface Call {
        /** Connects now and makes exactly one POST at that instant, or none if the claim has expired. Never throws. */
        Outcome make(Instant at);
    }

    /** Identifies the account that is called, without revealing a secret. Only that account's log knows its messages. */
    String accountId();

    /** A tenant's sender. A provider can refuse one sender and not another, so each has its own circuit breaker. */
    String senderOf(String tenantId);

    /**
     * Builds the request before the claim, for a message that will be sent at about that time.
     *
     * @param hasBounced whether an earlier message to the address has bounced
     */
    Call prepare(Reminder reminder, Message message, boolean hasBounced, Instant at);

    MessageLog log();

    @Override
    void close();
}
