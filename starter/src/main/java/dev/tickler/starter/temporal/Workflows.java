package dev.tickler.starter.temporal;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.temporal.Namespace;
import dev.tickler.store.Nudge;
import dev.tickler.store.Orders;
import dev.tickler.workflows.Labels;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import dev.tickler.workflows.renewal.ContractRef;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.grpc.Context;
import io.temporal.api.enums.v1.PendingWorkflowTaskState;
import io.temporal.api.workflow.v1.PendingWorkflowTaskInfo;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowServiceException;
import io.temporal.common.SearchAttributes;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The starter's only way to Temporal. Signals start their workflow if it is not running. */
@Component
public class Workflows implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(Workflows.class);

    /** The SDK would retry for a minute, with an operator or the whole outbox waiting. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** Both workflows have this signal. */
    private static final String CHANGED = "changed";

    private final WorkflowClient client;
    private final LabelRegistration labels;
    private final ScheduledExecutorService deadlines = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().factory());

    Workflows(WorkflowClient client) {
        this.client = client;
        this.labels = new LabelRegistration(client);
    }

    void deliver(Nudge nudge) {
        switch (nudge.kind()) {
            case RENEWAL -> signalRenewal(nudge);
            case DEAD_LETTER_OPENED -> signalDeadLetter(nudge, CHANGED);
            case RENEWAL_ENDED, DEAD_LETTER_CLOSED -> tellIfRunning(workflowOf(nudge));
        }
    }

    /** Throws a {@link TemporalException} if Temporal cannot be reached. */
    public void decide(Nudge deadLetter, Orders.Order order) {
        signalDeadLetter(deadLetter, order.decision().signal(), order.actor(), order.failedAt());
    }

    private void signalDeadLetter(Nudge nudge, String signal, Object... input) {
        ReminderId id = requireNonNull(nudge.reminder());
        WorkflowOptions options = options("A reminder that needs a person", nudge);
        call(() -> client.newUntypedWorkflowStub(DeadLetterWorkflow.TYPE, options)
                .signalWithStart(signal, input, new Object[] {id.value()}));
    }

    /** Whether the task that a nudge gave its workflow is still in Temporal's queue. */
    boolean awaitsAWorker(Nudge nudge) {
        try {
            PendingWorkflowTaskInfo task = client.newUntypedWorkflowStub(workflowOf(nudge))
                    .describe()
                    .getRawDescription()
                    .getPendingWorkflowTask();
            return task.getState() == PendingWorkflowTaskState.PENDING_WORKFLOW_TASK_STATE_SCHEDULED
                    && task.getAttempt() == 1;
        } catch (WorkflowNotFoundException e) {
            return false;
        }
    }

    Set<String> running(String type) {
        // This is the first call after a start, so the search attributes are there before any event is.
        labels.ensure();
        return new Namespace(client).running(type);
    }

    @Override
    public void close() {
        deadlines.shutdownNow();
    }

    private void signalRenewal(Nudge nudge) {
        WorkflowOptions options = options("Renewal reminders for one contract", nudge);
        call(() -> client.newUntypedWorkflowStub(RenewalWorkflow.TYPE, options)
                .signalWithStart(CHANGED, new Object[0], new Object[] {ContractRef.to(nudge.contract())}));
    }

    private void tellIfRunning(String workflowId) {
        try {
            call(() -> client.newUntypedWorkflowStub(workflowId).signal(CHANGED));
        } catch (WorkflowNotFoundException e) {
            log.debug("{} has ended already", workflowId);
        }
    }

    private void call(Runnable request) {
        try (Context.CancellableContext context =
                Context.current().withDeadlineAfter(PATIENCE.toMillis(), TimeUnit.MILLISECONDS, deadlines)) {
            context.run(() -> {
                labels.ensure();
                request.run();
            });
        } catch (WorkflowServiceException e) {
            // The namespace may be a new one under the old name.
            labels.forget();
            throw e;
        }
    }

    private static String workflowOf(Nudge nudge) {
        return nudge.reminder() == null
                ? RenewalWorkflow.id(nudge.contract())
                : DeadLetterWorkflow.id(nudge.reminder());
    }

    private static WorkflowOptions options(String summary, Nudge nudge) {
        SearchAttributes.Builder labels = SearchAttributes.newBuilder()
                .set(Labels.TENANT, nudge.contract().tenantId())
                .set(Labels.CONTRACT, nudge.contract().contractId());
        if (nudge.deadline() != null) {
            labels.set(Labels.DEADLINE, nudge.deadline().toString());
        }
        if (nudge.reason() != null) {
            labels.set(Labels.REASON, nudge.reason().toString());
        }
        return WorkflowOptions.newBuilder()
                .setWorkflowId(workflowOf(nudge))
                .setTaskQueue(TaskQueues.WORKFLOWS)
                .setStaticSummary(summary)
                .setTypedSearchAttributes(labels.build())
                .build();
    }
}
