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

/** The activities that a renewal has under way. They run side by side, and the workflow never blocks on one. */
final class RunningTasks {
    /**
     * How long after its instant an activity is given up on and started afresh. Without heartbeats, which Temporal
     * Cloud charges for, this is how a dead worker is noticed. A live one loses nothing by it: the ledger has its claim.
     */
    private static final Duration GRACE = Duration.ofSeconds(30);

    private static final RetryOptions RETRIES = RetryOptions.newBuilder()
            .setMaximumAttempts(SendRetryPolicy.MAX_ATTEMPTS)
            .setInitialInterval(SendRetryPolicy.FIRST_WAIT)
            .setMaximumInterval(SendRetryPolicy.LONGEST_WAIT)
            .build();

    private final List<ReminderTask> underWay = new ArrayList<>();
    private final Consumer<ReminderTask> onSent;
    private final Runnable onAnyOtherEnd;

    RunningTasks(Consumer<ReminderTask> onSent, Runnable onAnyOtherEnd) {
        this.onSent = onSent;
        this.onAnyOtherEnd = onAnyOtherEnd;
    }

    /** Whether no activity will get to that reminder at least as soon. */
    boolean lack(ReminderTask task) {
        return underWay.stream()
                .noneMatch(
                        other -> other.concernsTheSameAs(task) && !other.dueAt().isAfter(task.dueAt()));
    }

    void start(ReminderTask task) {
        underWay.add(task);
        DeliveryActivities delivery = Workflow.newActivityStub(DeliveryActivities.class, optionsFor(task));
        Promise<TaskResult> activity = switch (task.kind()) {
            case SEND -> Async.function(delivery::send, task.reminderId(), task.dueAt());
            case SETTLE -> Async.function(delivery::settle, task.reminderId(), task.dueAt());
        };
        activity.handle((report, failure) -> {
            underWay.remove(task);
            if (failure == null && report.sent()) {
                onSent.accept(task);
            } else {
                onAnyOtherEnd.run();
            }
            return task;
        });
    }

    boolean areDone() {
        return underWay.isEmpty();
    }

    /** One that the agenda has dropped and that still waits for its instant will send nothing, and is not waited for. */
    boolean areDoneWith(RenewalSchedule schedule) {
        return underWay.stream()
                .noneMatch(task -> schedule.lists(task) || task.dueAt().toEpochMilli() <= Workflow.currentTimeMillis());
    }

    private static ActivityOptions optionsFor(ReminderTask task) {
        long untilDue = Math.max(0, task.dueAt().toEpochMilli() - Workflow.currentTimeMillis());
        return ActivityOptions.newBuilder()
                .setTaskQueue(TaskQueues.of(task.channel()))
                .setScheduleToCloseTimeout(GRACE.plusMillis(untilDue))
                .setRetryOptions(RETRIES)
                .setSummary(task.summary())
                .build();
    }
}
