package dev.tickler.workflows.renewal;

import dev.tickler.domain.reminder.Retries;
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
final class Errands {
    /**
     * How long after its instant an activity is given up on and started afresh. Without heartbeats, which Temporal
     * Cloud charges for, this is how a dead worker is noticed. A live one loses nothing by it: the ledger has its claim.
     */
    private static final Duration GRACE = Duration.ofSeconds(30);

    private static final RetryOptions RETRIES = RetryOptions.newBuilder()
            .setMaximumAttempts(Retries.MAX_ATTEMPTS)
            .setInitialInterval(Retries.FIRST_WAIT)
            .setMaximumInterval(Retries.LONGEST_WAIT)
            .build();

    private final List<Errand> underWay = new ArrayList<>();
    private final Consumer<Errand> onSent;
    private final Runnable onAnyOtherEnd;

    Errands(Consumer<Errand> onSent, Runnable onAnyOtherEnd) {
        this.onSent = onSent;
        this.onAnyOtherEnd = onAnyOtherEnd;
    }

    /** Whether no activity will get to that reminder at least as soon. */
    boolean lack(Errand errand) {
        return underWay.stream()
                .noneMatch(other ->
                        other.concernsTheSameAs(errand) && !other.dueAt().isAfter(errand.dueAt()));
    }

    void start(Errand errand) {
        underWay.add(errand);
        DeliveryActivities delivery = Workflow.newActivityStub(DeliveryActivities.class, optionsFor(errand));
        Promise<Report> activity = switch (errand.kind()) {
            case SEND -> Async.function(delivery::send, errand.reminderId(), errand.dueAt());
            case SETTLE -> Async.function(delivery::settle, errand.reminderId(), errand.dueAt());
        };
        activity.handle((report, failure) -> {
            underWay.remove(errand);
            if (failure == null && report.sent()) {
                onSent.accept(errand);
            } else {
                onAnyOtherEnd.run();
            }
            return errand;
        });
    }

    boolean areDone() {
        return underWay.isEmpty();
    }

    /** One that the agenda has dropped and that still waits for its instant will send nothing, and is not waited for. */
    boolean areDoneWith(Agenda agenda) {
        return underWay.stream()
                .noneMatch(errand ->
                        agenda.lists(errand) || errand.dueAt().toEpochMilli() <= Workflow.currentTimeMillis());
    }

    private static ActivityOptions optionsFor(Errand errand) {
        long untilDue = Math.max(0, errand.dueAt().toEpochMilli() - Workflow.currentTimeMillis());
        return ActivityOptions.newBuilder()
                .setTaskQueue(TaskQueues.of(errand.channel()))
                .setScheduleToCloseTimeout(GRACE.plusMillis(untilDue))
                .setRetryOptions(RETRIES)
                .setSummary(errand.summary())
                .build();
    }
}
