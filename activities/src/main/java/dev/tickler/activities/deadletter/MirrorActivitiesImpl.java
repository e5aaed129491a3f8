package dev.tickler.activities.deadletter;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.store.ReminderRepository;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.deadletter.MirrorActivities;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInfo;
import io.temporal.spring.boot.ActivityImpl;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import software.amazon.awssdk.core.exception.SdkException;

/** Copies dead letters to an SQS queue, for whatever already watches one. The store remains the record. */
@Component
@ActivityImpl(taskQueues = TaskQueues.SQS)
public final class MirrorActivitiesImpl implements MirrorActivities {
    private final @Nullable SqsQueue queue;
    private final ReminderRepository reminders;
    private final WorkerMetrics metrics;

    public MirrorActivitiesImpl(SqsProperties sqs, ReminderRepository reminders, WorkerMetrics metrics) {
        this.queue = sqs.openDeadLetterQueue().orElse(null);
        this.reminders = reminders;
        this.metrics = metrics;
    }

    @Override
    public String copyToSqs(String reminderId, boolean renewal) {
        if (queue == null) {
            return "Not copied: TICKLER_SQS_DLQ_URL is not set";
        }
        Optional<Reminder> open =
                reminders.find(new ReminderId(reminderId)).filter(reminder -> reminder.is(ReminderState.DEAD_LETTERED));
        if (open.isEmpty()) {
            return "Not copied: it is closed already";
        }
        ActivityInfo task = Activity.getExecutionContext().getInfo();
        String occasion = task.getWorkflowRunId() + task.getActivityId();
        String messageId = watched(() -> SqsCopyRules.send(queue, open.get(), occasion));
        if (!renewal) {
            metrics.mirrored(open.get().failure());
        }
        return "Copied as SQS message " + messageId;
    }

    @Override
    public @Nullable Duration readRenewalAge() {
        return queue == null
                ? null
                : SqsCopyRules.renewalAge(watched(queue::attributes)).orElse(null);
    }

    private <T> T watched(Supplier<T> call) {
        try {
            return call.get();
        } catch (SdkException e) {
            metrics.mirrorFailed();
            throw e;
        }
    }
}
