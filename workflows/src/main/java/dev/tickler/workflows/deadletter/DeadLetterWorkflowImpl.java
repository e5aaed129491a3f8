package dev.tickler.workflows.deadletter;

import static java.util.Objects.requireNonNull;

import dev.tickler.workflows.Labels;
import dev.tickler.workflows.StoreCalls;
import io.temporal.workflow.Workflow;
import io.temporal.workflow.WorkflowInit;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

public final class DeadLetterWorkflowImpl implements DeadLetterWorkflow {
    private final DeadLetterActivities desk = StoreCalls.stub(DeadLetterActivities.class, "Ask the store");
    private final Mirroring mirror;

    private final String id;
    private final Queue<Supplier<Verdict>> requests = new ArrayDeque<>();
    private Verdict verdict = Verdict.UNREAD;

    @WorkflowInit
    public DeadLetterWorkflowImpl(String reminderId, @Nullable SqsCopy copy) {
        id = reminderId;
        mirror = new Mirroring(id, copy);
    }

    @Override
    public String run(String reminderId, @Nullable SqsCopy copy) {
        if (requests.isEmpty()) {
            changed();
        }
        do {
            Workflow.await(() -> !requests.isEmpty() || Workflow.getInfo().isContinueAsNewSuggested());
            if (requests.isEmpty()) {
                Workflow.continueAsNew(Labels.carriedOver(), id, mirror.latest());
            }
            adopt(requests.remove().get());
        } while (verdict.open() || !requests.isEmpty());
        return verdict.summary();
    }

    private void adopt(Verdict latest) {
        if (latest.open() && !Objects.equals(latest.failedAt(), verdict.failedAt())) {
            Labels.update(Labels.REASON, requireNonNull(latest.reason()));
            mirror.follow(requireNonNull(latest.failedAt()));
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
