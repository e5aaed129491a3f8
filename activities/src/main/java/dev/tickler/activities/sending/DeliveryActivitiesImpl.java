package dev.tickler.activities.sending;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.workflows.renewal.DeliveryActivities;
import dev.tickler.workflows.renewal.TaskResult;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInfo;
import io.temporal.failure.ApplicationErrorCategory;
import io.temporal.failure.ApplicationFailure;
import java.time.Duration;
import java.time.Instant;
import java.util.function.UnaryOperator;

/** One channel's activities. They look at the ledger first, since the workflow's errand may be out of date. */
public final class DeliveryActivitiesImpl implements DeliveryActivities {
    /** An activity stops waiting this long before Temporal would stop waiting for it. */
    private static final Duration TIME_TO_REPORT = Duration.ofSeconds(2);

    /** How far Temporal's clock, by which retries start, may be ahead of this worker's. */
    private static final Duration CLOCK_SKEW = Duration.ofSeconds(5);

    private final Workshop workshop;
    private final ReminderSender sender;
    private final UnknownOutcomeResolver resolver;

    public DeliveryActivitiesImpl(Workshop workshop, ReminderSender sender, UnknownOutcomeResolver resolver) {
        this.workshop = workshop;
        this.sender = sender;
        this.resolver = resolver;
    }

    @Override
    public TaskResult send(String reminderId, Instant dueAt) {
        return withReminder(reminderId, reminder -> {
            if (!reminder.is(ReminderState.SCHEDULED)
                    || !(reminder.isDue(dueAt) || reminder.isDue(now().plus(CLOCK_SKEW)))) {
                return reminder;
            }
            if (!reminder.isDue(now().plus(CLOCK_SKEW)) && !sender.hasRoomToWait()) {
                throw comeBack(reminder, "NoRoom", "This worker holds as many waiting reminders as it may");
            }
            Reminder after = sender.deliver(reminder, giveUpAt());
            if (after.is(ReminderState.SCHEDULED, Reason.RETRYING) && after.attemptCount() > reminder.attemptCount()) {
                // The provider's own words stay in the store, since they can quote the address.
                throw comeBack(after, "NotSent", "The provider did not take attempt " + after.attemptCount());
            }
            return after;
        });
    }

    @Override
    public TaskResult settle(String reminderId, Instant dueAt) {
        return withReminder(reminderId, found -> {
            Reminder reminder = found.is(ReminderState.SENDING)
                    ? workshop.update(found, workshop.rules().unknownOutcomeRules()::expireClaim)
                    : found;
            return reminder.is(ReminderState.UNKNOWN) ? resolver.settle(reminder) : reminder;
        });
    }

    private TaskResult withReminder(String id, UnaryOperator<Reminder> work) {
        return workshop.store()
                .reminders()
                .find(new ReminderId(id))
                .map(work)
                .map(reminder -> new TaskResult(
                        reminder.is(ReminderState.ACCEPTED) || reminder.is(ReminderState.DELIVERED),
                        reminder.status().toString()))
                .orElse(new TaskResult(false, "not in the store"));
    }

    private Instant giveUpAt() {
        ActivityInfo info = Activity.getExecutionContext().getInfo();
        return Instant.ofEpochMilli(info.getScheduledTimestamp())
                .plus(info.getScheduleToCloseTimeout())
                .minus(TIME_TO_REPORT);
    }

    /** Has Temporal run the activity again at the reminder's next time. */
    private ApplicationFailure comeBack(Reminder reminder, String type, String message) {
        Duration wait = Duration.between(now(), requireNonNull(reminder.status().nextAt()));
        return ApplicationFailure.newBuilder()
                .setType(type)
                .setMessage(message)
                .setNextRetryDelay(wait.isPositive() ? wait : Duration.ofMillis(1))
                .setCategory(ApplicationErrorCategory.BENIGN)
                .build();
    }

    private Instant now() {
        return workshop.clock().instant();
    }
}
