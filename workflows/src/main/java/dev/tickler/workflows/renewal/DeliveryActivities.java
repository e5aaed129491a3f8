package dev.tickler.workflows.renewal;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.time.Instant;

/**
 * Served on each channel's task queue. Both are safe to run any number of times, even at once: the ledger decides what
 * happens.
 */
@ActivityInterface
public interface DeliveryActivities {
    /** Waits until the instant, claims the reminder, makes one call and records it. Fails if it should be retried. */
    @ActivityMethod(name = "Send")
    TaskResult send(String reminderId, Instant dueAt);

    /** Tries to learn what became of a call whose outcome is unknown. */
    @ActivityMethod(name = "Settle")
    TaskResult settle(String reminderId, Instant dueAt);
}
