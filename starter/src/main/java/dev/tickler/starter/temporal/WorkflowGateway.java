package dev.tickler.starter.temporal;

import io.temporal.api.enums.v1.TaskQueueType;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import static java.util.stream.Collectors.partitioningBy;

import io.temporal.api.enums.v1.WorkflowExecutionStatus;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.temporal.TemporalNamespace;
import dev.tickler.store.OutboxMessage;
import dev.tickler.store.PendingDecisions;
import dev.tickler.workflows.SearchAttributeKeys;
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
class WorkflowGateway implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(WorkflowGateway.class);

    /** The SDK would retry for a minute, with an operator or the whole outbox waiting. */
    private static final Duration PATIENCE = Duration.ofSeconds(10);

    /** Both workflows have this signal. */
    private static final String CHANGED = "changed";

    private static final Pattern PLAIN_ID = Pattern.compile("[\\p{L}\\p{N} /_.:#-]+");

    private final WorkflowClient client;
    private final SearchAttributeRegistration labels;
    private final ScheduledExecutorService deadlines = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().factory());
    private volatile boolean connected;

    WorkflowGateway(WorkflowClient client) {
        this.client = client;
        this.labels = new SearchAttributeRegistration(client);
    }

    void deliver(OutboxMessage outboxMessage) {
        switch (outboxMessage.kind()) {
            case RENEWAL -> signalRenewal(outboxMessage);
            case DEAD_LETTER_OPENED -> signalDeadLetter(outboxMessage, CHANGED);
            case RENEWAL_ENDED, DEAD_LETTER_CLOSED -> tellIfRunning(workflowOf(outboxMessage));
        }
    }

    /** Throws a {@link TemporalException} if Temporal cannot be reached. */
    void decide(OutboxMessage deadLetter, PendingDecisions.Order order) {
        signalDeadLetter(deadLetter, order.decision().signal(), order.actor(), order.failedAt());
    }

    private void signalDeadLetter(OutboxMessage outboxMessage, String signal, Object... input) {
        ReminderId id = requireNonNull(outboxMessage.reminder());
        WorkflowOptions options = options("A reminder that needs a person", outboxMessage);
        call(() -> client.newUntypedWorkflowStub(DeadLetterWorkflow.TYPE, options)
                .signalWithStart(signal, input, new Object[] {id.value()}));
    }

    /** Whether the task that a nudge gave its workflow is still in Temporal's queue. */
    boolean awaitsAWorker(OutboxMessage outboxMessage) {
        try {
            PendingWorkflowTaskInfo task = client.newUntypedWorkflowStub(workflowOf(outboxMessage))
                    .describe()
                    .getRawDescription()
                    .getPendingWorkflowTask();
            return task.getState() == PendingWorkflowTaskState.PENDING_WORKFLOW_TASK_STATE_SCHEDULED
                    && task.getAttempt() == 1;
        } catch (WorkflowNotFoundException e) {
            return false;
        }
    }

    /** Until it has succeeded once, checks that the namespace answers and adds the search attributes to it. */
    void connectOnce() {
        if (!connected) {
            new TemporalNamespace(client).workersOn(TaskQueues.WORKFLOWS, TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW, PATIENCE);
            labels.ensure();
            connected = true;
        }
    }

    /** Which of these workflows are running. The answer comes from Temporal's index, which can lag a little. */
    Set<String> runningAmong(List<String> workflowIds) {
        // Temporal's visibility stores disagree on how to escape text, so an unusual id is looked up by itself.
        Map<Boolean, List<String>> byPlain = workflowIds.stream().collect(partitioningBy(PLAIN_ID.asMatchPredicate()));
        Set<String> running = new HashSet<>();
        requireNonNull(byPlain.get(false)).stream().filter(this::isRunning).forEach(running::add);
        String plain = String.join("', '", requireNonNull(byPlain.get(true)));
        if (!plain.isEmpty()) {
            client.listExecutions("ExecutionStatus = 'Running' AND WorkflowId IN ('" + plain + "')")
                    .forEach(workflow -> running.add(workflow.getExecution().getWorkflowId()));
        }
        return running;
    }

    private boolean isRunning(String workflowId) {
        try {
            return client.newUntypedWorkflowStub(workflowId).describe().getStatus() == WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_RUNNING;
        } catch (WorkflowNotFoundException e) {
            return false;
        }
    }

    @Override
    public void close() {
        deadlines.shutdownNow();
    }

    private void signalRenewal(OutboxMessage outboxMessage) {
        WorkflowOptions options = options("Renewal reminders for one contract", outboxMessage);
        call(() -> client.newUntypedWorkflowStub(RenewalWorkflow.TYPE, options)
                .signalWithStart(CHANGED, new Object[0], new Object[] {ContractRef.to(outboxMessage.contract())}));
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

    private static String workflowOf(OutboxMessage outboxMessage) {
        return outboxMessage.reminder() == null
                ? RenewalWorkflow.id(outboxMessage.contract())
                : DeadLetterWorkflow.id(outboxMessage.reminder());
    }

    private static WorkflowOptions options(String summary, OutboxMessage outboxMessage) {
        SearchAttributes.Builder labels = SearchAttributes.newBuilder()
                .set(SearchAttributeKeys.TENANT, outboxMessage.contract().tenantId())
                .set(SearchAttributeKeys.CONTRACT, outboxMessage.contract().contractId());
        if (outboxMessage.deadline() != null) {
            labels.set(SearchAttributeKeys.DEADLINE, outboxMessage.deadline().toString());
        }
        if (outboxMessage.reason() != null) {
            labels.set(SearchAttributeKeys.REASON, outboxMessage.reason().toString());
        }
        return WorkflowOptions.newBuilder()
                .setWorkflowId(workflowOf(outboxMessage))
                .setTaskQueue(TaskQueues.WORKFLOWS)
                .setStaticSummary(summary)
                .setTypedSearchAttributes(labels.build())
                .build();
    }
}
