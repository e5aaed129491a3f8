package dev.tickler.activities.sending;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.ReminderRepository;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.renewal.DeliveryActivities;
import dev.tickler.workflows.renewal.TaskResult;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInfo;
import io.temporal.failure.ApplicationErrorCategory;
import io.temporal.failure.ApplicationFailure;
import io.temporal.spring.boot.ActivityImpl;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;

/** The email and SMS activities. Each reads the ledger first, because the workflow's task may be out of date. */
@Component
@ActivityImpl(taskQueues = {TaskQueues.EMAIL, TaskQueues.SMS})
public final class DeliveryActivitiesImpl implements DeliveryActivities {
    /** An activity stops waiting this long before its Temporal timeout. */
    private static final Duration TIMEOUT_MARGIN = Duration.ofSeconds(2);

    /** How far Temporal's clock, by which retries start, may be ahead of this worker's. */
    private static final Duration CLOCK_SKEW = Duration.ofSeconds(5);

    private final ReminderRepository reminders;
    private final ReminderSenders senders;
    private final UnknownOutcomeResolver resolver;
    private final BurstMode burstMode;
    private final InstantSource clock;

    DeliveryActivitiesImpl(
            ReminderRepository reminders,
            ReminderSenders senders,
            UnknownOutcomeResolver resolver,
            BurstMode burstMode,
            InstantSource clock) {
        this.reminders = reminders;
        this.senders = senders;
        this.resolver = resolver;
        this.burstMode = burstMode;
        this.clock = clock;
    }

    @Override
    public TaskResult send(String reminderId, Instant dueAt) {
        return withReminder(reminderId, reminder -> {
            boolean dueNow = reminder.isDue(clock.instant().plus(CLOCK_SKEW));
            if (!reminder.is(ReminderState.SCHEDULED) || !(dueNow || (reminder.isDue(dueAt) && !reminder.isParked()))) {
                return reminder;
            }
            Channel channel = reminder.key().channel();
            if (!dueNow && !senders.hasRoomToWait(channel)) {
                throw retryWhenDue(reminder, "NoRoom", "This worker holds as many waiting reminders as it may");
            }
            ReminderSender sender = senders.of(channel);
            Reminder after = sender.send(sender.draft(reminder), giveUpAt());
            burstMode.awaitEnd(Duration.between(clock.instant(), giveUpAt()));
            if (after.is(ReminderState.SCHEDULED, Reason.RETRYING) && after.attemptCount() > reminder.attemptCount()) {
                // The provider's own words stay in the store, because they can quote the address.
                throw retryWhenDue(after, "NotSent", "The provider did not take attempt " + after.attemptCount());
            }
            return after;
        });
    }

    @Override
    public TaskResult resolveOutcome(String reminderId, Instant dueAt) {
        return withReminder(reminderId, resolver::resolve);
    }

    private TaskResult withReminder(String id, UnaryOperator<Reminder> work) {
        return reminders
                .find(new ReminderId(id))
                .map(work)
                .map(reminder -> new TaskResult(
                        reminder.isWithProvider(), reminder.status().toString()))
                .orElse(new TaskResult(false, "not in the store"));
    }

    private static Instant giveUpAt() {
        ActivityInfo info = Activity.getExecutionContext().getInfo();
        return Instant.ofEpochMilli(info.getScheduledTimestamp())
                .plus(info.getScheduleToCloseTimeout())
                .minus(TIMEOUT_MARGIN);
    }

    /** Makes Temporal run the activity again at the reminder's next time. */
    private ApplicationFailure retryWhenDue(Reminder reminder, String type, String message) {
        Duration wait = Duration.between(
                clock.instant(), requireNonNull(reminder.status().nextAt()));
        return ApplicationFailure.newBuilder()
                .setType(type)
                .setMessage(message)
                .setNextRetryDelay(wait.isPositive() ? wait : Duration.ofMillis(1))
                .setCategory(ApplicationErrorCategory.BENIGN)
                .build();
    }
}
