package dev.tickler.activities.deadletter;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.store.ReminderRepository;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.deadletter.MirrorActivities;
import io.temporal.activity.Activity;
import io.temporal.activity.ActivityInfo;
import io.temporal.failure.ApplicationFailure;
import io.temporal.spring.boot.ActivityImpl;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import software.amazon.awssdk.core.exception.SdkException;

/** Copies dead letters to an SQS queue, for tools that already watch one. The store stays the source of truth. */
@Component
@ActivityImpl(taskQueues = TaskQueues.SQS)
public final class MirrorActivitiesImpl implements MirrorActivities {
    private final @Nullable SqsQueue queue;
    private final FirstCopySender firstCopies;
    private final ReminderRepository reminders;
    private final WorkerMetrics metrics;

    MirrorActivitiesImpl(FirstCopySender firstCopies, ReminderRepository reminders, WorkerMetrics metrics) {
        this.queue = firstCopies.queue();
        this.firstCopies = firstCopies;
        this.reminders = reminders;
        this.metrics = metrics;
    }

    @Override
    public String copyToSqs(String reminderId, boolean refresh) {
        if (queue == null) {
            return "Not copied: TICKLER_SQS_DLQ_URL is not set";
        }
        Optional<Reminder> open =
                reminders.find(new ReminderId(reminderId)).filter(reminder -> reminder.is(ReminderState.DEAD_LETTERED));
        if (open.isEmpty()) {
            return "Not copied: it is closed already";
        }
        ActivityInfo task = Activity.getExecutionContext().getInfo();
        Supplier<String> send = refresh
                ? () -> SqsCopyRules.send(queue, open.get(), task.getWorkflowRunId() + task.getActivityId())
                : () -> firstCopies
                        .sendNow(open.get())
                        .orElseThrow(() ->
                                ApplicationFailure.newFailure("The first copy has not been sent yet", "NotCopied"));
        return "Copied as SQS message " + countingFailures(send);
    }

    @Override
    public @Nullable Duration readRefreshAge() {
        return queue == null
                ? null
                : SqsCopyRules.refreshAge(countingFailures(queue::attributes)).orElse(null);
    }

    private <T> T countingFailures(Supplier<T> call) {
        try {
            return call.get();
        } catch (SdkException e) {
            metrics.mirrorFailed();
            throw e;
        }
    }
}
