package dev.tickler.workflows.renewal;

import io.temporal.activity.ActivityInterface;
import io.temporal.activity.ActivityMethod;
import java.time.Instant;

/**
 * The email and SMS activities, which run on each channel's task queue. Both are safe to run any number of times, even
 * at once, because the ledger decides whether a provider is called.
 */
@ActivityInterface
public interface DeliveryActivities {
    /** Waits until the due time, claims the reminder, calls the provider once and records the outcome. */
    @ActivityMethod(name = "Send")
    TaskResult send(String reminderId, Instant dueAt);

    /** Tries to find out what became of a call whose outcome is unknown. */
    @ActivityMethod(name = "Settle")
    TaskResult resolveOutcome(String reminderId, Instant dueAt);
}
