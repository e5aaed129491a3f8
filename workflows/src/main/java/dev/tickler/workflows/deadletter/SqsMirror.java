package dev.tickler.workflows.deadletter;

import static java.util.Objects.requireNonNull;

import dev.tickler.workflows.TaskQueues;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Async;
import io.temporal.workflow.Promise;
import io.temporal.workflow.TimerOptions;
import io.temporal.workflow.Workflow;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of a dead letter in SQS, and sends a new one before the queue deletes the last. It runs in a
 * thread of its own in the workflow, so an SQS outage delays only the copy and never a redrive.
 */
final class SqsMirror {
    /** Half the shortest retention that SQS allows. */
    private static final Duration FIRST_CHECK_DELAY = Duration.ofSeconds(30);

    /** A queue's retention can be lowered, which also applies to the messages that are already in it. */
    private static final Duration MAX_CHECK_INTERVAL = Duration.ofDays(1);

    private final MirrorActivities sqs = Workflow.newActivityStub(
            MirrorActivities.class,
            ActivityOptions.newBuilder()
                    .setTaskQueue(TaskQueues.SQS)
                    .setStartToCloseTimeout(Duration.ofSeconds(30))
                    .setRetryOptions(RetryOptions.newBuilder()
                            .setMaximumInterval(Duration.ofHours(1))
                            .build())
                    .setSummary("Keep a copy in the SQS dead-letter queue")
                    .build());

    private final String id;
    private @Nullable Instant failedAt;
    private @Nullable SqsCopy latest;

    SqsMirror(String id, @Nullable SqsCopy latest) {
        this.id = id;
        this.latest = latest;
    }

    /** Returns at once. A failed redrive is a new failure, and gets a new copy. */
    void follow(Instant failure) {
        boolean first = failedAt == null;
        failedAt = failure;
        if (first) {
            Async.procedure(this::keepCopied);
        }
    }

    @Nullable
    SqsCopy latest() {
        return latest;
    }

    private void keepCopied() {
        while (true) {
            sleep(isCopied() ? refreshIfDue() : copy());
        }
    }

    private void sleep(Duration time) {
        Promise<Void> timer = Workflow.newTimer(
                time,
                TimerOptions.newBuilder()
                        .setSummary("Until the SQS copy is looked at again")
                        .build());
        Workflow.await(() -> timer.isCompleted() || !isCopied());
    }

    /** Returns how long to sleep. */
    private Duration refreshIfDue() {
        Duration refreshAge = sqs.readRefreshAge();
        if (refreshAge == null) {
            return MAX_CHECK_INTERVAL;
        }
        Duration left =
                Duration.between(now(), requireNonNull(latest).copiedAt().plus(refreshAge));
        return left.isPositive() ? Collections.min(List.of(left, MAX_CHECK_INTERVAL)) : copy();
    }

    private Duration copy() {
        Instant failure = requireNonNull(failedAt);
        sqs.copyToSqs(id, isCopied());
        latest = new SqsCopy(failure, now());
        return FIRST_CHECK_DELAY;
    }

    private boolean isCopied() {
        return latest != null && latest.failedAt().equals(failedAt);
    }

    private static Instant now() {
        return Instant.ofEpochMilli(Workflow.currentTimeMillis());
    }
}
