package dev.tickler.starter.temporal;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.partitioningBy;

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
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.enums.v1.WorkflowExecutionStatus;
import io.temporal.api.workflow.v1.PendingWorkflowTaskInfo;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowNotFoundException;
import io.temporal.client.WorkflowOptions;
import io.temporal.client.WorkflowServiceException;
import io.temporal.common.SearchAttributes;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Signals and looks up workflows. A signal that brings work starts its workflow if that is not running. */
@Component
class WorkflowGateway implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(WorkflowGateway.class);

    /** The SDK would otherwise retry for a minute, while the whole outbox waits. */
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** Both workflows have this signal. */
    private static final String CHANGED = "changed";

    private static final Pattern PLAIN_ID = Pattern.compile("[\\p{L}\\p{N} /_.:#-]+");

    private final WorkflowClient client;
    private final SearchAttributeRegistration searchAttributes;
    private final ScheduledExecutorService deadlines = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().factory());
    private volatile boolean connected;

    WorkflowGateway(WorkflowClient client) {
        this.client = client;
        this.searchAttributes = new SearchAttributeRegistration(client);
    }

    void deliver(OutboxMessage message) {
        switch (message.kind()) {
            case RENEWAL -> signalRenewal(message);
            case DEAD_LETTER_OPENED -> signalDeadLetter(message, CHANGED);
            case RENEWAL_ENDED, DEAD_LETTER_CLOSED -> signalIfRunning(workflowOf(message));
        }
    }

    /** Throws a {@link TemporalException} if Temporal cannot be reached. */
    void decide(OutboxMessage deadLetter, PendingDecisions.Order order) {
        signalDeadLetter(deadLetter, order.decision().signal(), order.actor(), order.failedAt());
    }

    private void signalDeadLetter(OutboxMessage message, String signal, Object... input) {
        ReminderId id = requireNonNull(message.reminder());
        WorkflowOptions options = options("A reminder that needs a person", message);
        call(() -> client.newUntypedWorkflowStub(DeadLetterWorkflow.TYPE, options)
                .signalWithStart(signal, input, new Object[] {id.value()}));
    }

    /** Whether the workflow task that the message caused is still waiting for a worker. */
    boolean isWaitingForAWorker(OutboxMessage message) {
        try {
            PendingWorkflowTaskInfo task = client.newUntypedWorkflowStub(workflowOf(message))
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
            new TemporalNamespace(client)
                    .workersOn(TaskQueues.WORKFLOWS, TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW, TIMEOUT);
            searchAttributes.ensure();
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
            return client.newUntypedWorkflowStub(workflowId).describe().getStatus()
                    == WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_RUNNING;
        } catch (WorkflowNotFoundException e) {
            return false;
        }
    }

    @Override
    public void close() {
        deadlines.shutdownNow();
    }

    private void signalRenewal(OutboxMessage message) {
        WorkflowOptions options = options("Renewal reminders for one contract", message);
        call(() -> client.newUntypedWorkflowStub(RenewalWorkflow.TYPE, options)
                .signalWithStart(CHANGED, new Object[0], new Object[] {ContractRef.to(message.contract())}));
    }

    private void signalIfRunning(String workflowId) {
        try {
            call(() -> client.newUntypedWorkflowStub(workflowId).signal(CHANGED));
        } catch (WorkflowNotFoundException e) {
            log.debug("{} has ended already", workflowId);
        }
    }

    private void call(Runnable request) {
        try (Context.CancellableContext context =
                Context.current().withDeadlineAfter(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS, deadlines)) {
            context.run(() -> {
                searchAttributes.ensure();
                request.run();
            });
        } catch (WorkflowServiceException e) {
            // The namespace may have been recreated, without the search attributes.
            searchAttributes.reset();
            throw e;
        }
    }

    private static String workflowOf(OutboxMessage message) {
        return message.reminder() == null
                ? RenewalWorkflow.id(message.contract())
                : DeadLetterWorkflow.id(message.reminder());
    }

    private static WorkflowOptions options(String summary, OutboxMessage message) {
        SearchAttributes.Builder searchAttributes = SearchAttributes.newBuilder()
                .set(SearchAttributeKeys.TENANT, message.contract().tenantId())
                .set(SearchAttributeKeys.CONTRACT, message.contract().contractId());
        if (message.deadline() != null) {
            searchAttributes.set(
                    SearchAttributeKeys.DEADLINE, message.deadline().toString());
        }
        if (message.reason() != null) {
            searchAttributes.set(SearchAttributeKeys.REASON, message.reason().toString());
        }
        return WorkflowOptions.newBuilder()
                .setWorkflowId(workflowOf(message))
                .setTaskQueue(TaskQueues.WORKFLOWS)
                .setStaticSummary(summary)
                .setTypedSearchAttributes(searchAttributes.build())
                .build();
    }
}
