package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Renewal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The part of a reminder that the planner sets from the contract's current terms.
 *
 * @param eventId the event that the terms came from; a message written from another event is out of date
 * @param stepAt the step's own time
 * @param dueAt later than the step's time for a catch-up
 * @param supersededAt when the next step to the same address falls due, after which only that one goes
 * @param withdrawn why it has left the plan; null while it is in the plan
 */
public record ReminderPlan(
        String eventId,
        Renewal renewal,
        Instant stepAt,
        Instant dueAt,
        @Nullable Instant supersededAt,
        @Nullable Reason withdrawn) {
    public boolean isSuperseded(Instant now) {
        return supersededAt != null && !now.isBefore(supersededAt);
    }

    public ReminderPlan asLastStep() {
        return new ReminderPlan(eventId, renewal, stepAt, dueAt, null, withdrawn);
    }

    public ReminderPlan withDueAt(Instant at) {
        return new ReminderPlan(eventId, renewal, stepAt, at, supersededAt, withdrawn);
    }

    public ReminderPlan withWithdrawn(@Nullable Reason reason) {
        return new ReminderPlan(eventId, renewal, stepAt, dueAt, supersededAt, reason);
    }
}
