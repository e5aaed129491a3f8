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
 * Keeps a copy of a dead letter in SQS, sending a new one before the queue deletes the last. It runs beside the
 * workflow, so a broken SQS delays only the copy, never a redrive.
 */
final class SqsMirror {
    /** Half the shortest retention that SQS allows. */
    private static final Duration FIRST_LOOK = Duration.ofSeconds(30);

    /** A queue's retention can be lowered, which shortens the life of what is in it already. */
    private static final Duration LONGEST_REST = Duration.ofDays(1);

    private final MirrorActivities sqs = Workflow.newActivityStub(
            MirrorActivities.class,
            ActivityOptions.newBuilder()
                    .setTaskQueue(TaskQueues.SQS)
                    .setStartToCloseTimeout(Duration.ofSeconds(30))
                    .setRetryOptions(RetryOptions.newBuilder()
                            .setMaximumInterval(Duration.ofMinutes(1))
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
            Async.procedure(this::keep);
        }
    }

    @Nullable
    SqsCopy latest() {
        return latest;
    }

    private void keep() {
        while (true) {
            rest(isCopied() ? renewIfDue() : copy());
        }
    }

    private void rest(Duration time) {
        Promise<Void> over = Workflow.newTimer(
                time,
                TimerOptions.newBuilder()
                        .setSummary("Until the SQS copy is looked at again")
                        .build());
        Workflow.await(() -> over.isCompleted() || !isCopied());
    }

    /** Returns how long to rest. */
    private Duration renewIfDue() {
        Duration renewalAge = sqs.readRenewalAge();
        if (renewalAge == null) {
            return LONGEST_REST;
        }
        Duration left =
                Duration.between(now(), requireNonNull(latest).copiedAt().plus(renewalAge));
        return left.isPositive() ? Collections.min(List.of(left, LONGEST_REST)) : copy();
    }

    private Duration copy() {
        Instant failure = requireNonNull(failedAt);
        sqs.copyToSqs(id, isCopied());
        latest = new SqsCopy(failure, now());
        return FIRST_LOOK;
    }

    private boolean isCopied() {
        return latest != null && latest.failedAt().equals(failedAt);
    }

    private static Instant now() {
        return Instant.ofEpochMilli(Workflow.currentTimeMillis());
    }
}
