package dev.tickler.workflows.deadletter;

import static java.util.Objects.requireNonNull;

import dev.tickler.workflows.Labels;
import dev.tickler.workflows.StoreCalls;
import dev.tickler.workflows.TaskQueues;
import io.temporal.activity.ActivityOptions;
import io.temporal.common.RetryOptions;
import io.temporal.workflow.Async;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInit;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

public final class DeadLetterWorkflowImpl implements DeadLetterWorkflow {
    private final DeadLetterActivities desk = StoreCalls.stub(DeadLetterActivities.class, "Ask the store");
    private final MirrorActivities mirror = Workflow.newActivityStub(
            MirrorActivities.class,
            ActivityOptions.newBuilder()
                    .setTaskQueue(TaskQueues.SQS)
                    .setStartToCloseTimeout(Duration.ofSeconds(30))
                    .setRetryOptions(RetryOptions.newBuilder()
                            .setMaximumInterval(Duration.ofMinutes(1))
                            .build())
                    .setSummary("Copy to the SQS dead-letter queue")
                    .build());

    private final String id;
    private final Queue<Supplier<Verdict>> requests = new ArrayDeque<>();
    private Verdict verdict = Verdict.UNREAD;

    @WorkflowInit
    public DeadLetterWorkflowImpl(String reminderId) {
        id = reminderId;
    }

    @Override
    public String run(String reminderId) {
        if (requests.isEmpty()) {
            changed();
        }
        do {
            Workflow.await(() -> !requests.isEmpty());
            adopt(requests.remove().get());
        } while (verdict.open() || !requests.isEmpty());
        return verdict.summary();
    }

    private void adopt(Verdict latest) {
        if (latest.open() && !Objects.equals(latest.failedAt(), verdict.failedAt())) {
            Labels.update(Labels.REASON, requireNonNull(latest.reason()));
            // Not waited for: a broken SQS delays only the copy, never a redrive.
            Async.function(mirror::copyToSqs, id);
        }
        verdict = latest;
        Workflow.setCurrentDetails(latest.summary());
    }

    @Override
    public void redrive(@Nullable String keyName) {
        requests.add(() -> desk.redrive(id, false, keyName));
    }

    @Override
    public void redriveMayDuplicate(@Nullable String keyName) {
        requests.add(() -> desk.redrive(id, true, keyName));
    }

    @Override
    public void discard(@Nullable String keyName) {
        requests.add(() -> desk.discard(id, keyName));
    }

    @Override
    public void changed() {
        requests.add(() -> desk.readDeadLetter(id));
    }

    @Override
    public Verdict status() {
        return verdict;
    }
}
