package dev.tickler.workflows.renewal;

import dev.tickler.domain.reminder.SendRetryPolicy;
import dev.tickler.workflows.TaskQueues;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Async;
import io.temporal.workflow.Promise;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The activities that a renewal's workflow has started and that have not ended. They run side by side. */
final class RunningTasks {
    /**
     * An activity times out this long after its due time, and the workflow then starts another. This is how a dead
     * worker is noticed without heartbeats, which Temporal Cloud charges for. A worker that is only slow loses nothing,
     * because its claim is in the ledger.
     */
    private static final Duration TIMEOUT_AFTER_DUE = Duration.ofSeconds(30);

    private static final RetryOptions RETRIES = RetryOptions.newBuilder()
            .setMaximumAttempts(SendRetryPolicy.MAX_ATTEMPTS)
            .setInitialInterval(SendRetryPolicy.INITIAL_BACKOFF)
            .setMaximumInterval(SendRetryPolicy.MAX_BACKOFF)
            .build();

    private final List<ReminderTask> running = new ArrayList<>();
    private final Consumer<ReminderTask> onSent;
    private final Runnable onNotSent;

    RunningTasks(Consumer<ReminderTask> onSent, Runnable onNotSent) {
        this.onSent = onSent;
        this.onNotSent = onNotSent;
    }

    /** Whether a running activity handles the same reminder, and is due no later than this task. */
    boolean covers(ReminderTask task) {
        return running.stream()
                .anyMatch(other -> other.reminderId().equals(task.reminderId())
                        && !other.dueAt().isAfter(task.dueAt()));
    }

    void start(ReminderTask task) {
        running.add(task);
        DeliveryActivities delivery = Workflow.newActivityStub(DeliveryActivities.class, optionsFor(task));
        Promise<TaskResult> activity = switch (task.kind()) {
            case SEND -> Async.function(delivery::send, task.reminderId(), task.dueAt());
            case RESOLVE_OUTCOME -> Async.function(delivery::resolveOutcome, task.reminderId(), task.dueAt());
        };
        activity.handle((result, failure) -> {
            running.remove(task);
            if (failure == null && result.sent()) {
                onSent.accept(task);
            } else {
                onNotSent.run();
            }
            return task;
        });
    }

    boolean isEmpty() {
        return running.isEmpty();
    }

    /** A task that has left the schedule and is not due yet will send nothing, so it does not count. */
    boolean hasFinished(RenewalSchedule schedule) {
        return running.stream()
                .noneMatch(task -> schedule.hasTaskFor(task.reminderId())
                        || task.dueAt().toEpochMilli() <= Workflow.currentTimeMillis());
    }

    private static ActivityOptions optionsFor(ReminderTask task) {
        long untilDue = Math.max(0, task.dueAt().toEpochMilli() - Workflow.currentTimeMillis());
        return ActivityOptions.newBuilder()
                .setTaskQueue(TaskQueues.of(task.channel()))
                .setScheduleToCloseTimeout(TIMEOUT_AFTER_DUE.plusMillis(untilDue))
                .setRetryOptions(RETRIES)
                .setSummary(task.summary())
                .build();
    }
}
