package dev.tickler.workflows.renewal;

import io.temporal.workflow.CancellationScope;
import io.temporal.workflow.CompletablePromise;
import io.temporal.workflow.TimerOptions;
import io.temporal.workflow.Workflow;
import java.time.Duration;

/** A named timer that can be cancelled. The timer behind {@code Workflow.await} with a timeout can be neither. */
final class CancellableTimer {
    private final CompletablePromise<Void> fired = Workflow.newPromise();
    private final CancellationScope scope;

    CancellableTimer(Duration delay, String summary) {
        TimerOptions options = TimerOptions.newBuilder().setSummary(summary).build();
        scope = Workflow.newCancellationScope(
                () -> fired.completeFrom(Workflow.newTimer(delay, options).handle((nothing, cancelled) -> null)));
        scope.run();
    }

    boolean hasFired() {
        return fired.isCompleted();
    }

    void cancel() {
        scope.cancel();
    }
}
