package dev.tickler.starter.console;

import dev.tickler.starter.access.Caller;
import dev.tickler.store.Reminders;
import dev.tickler.store.Store;
import dev.tickler.workflows.TaskQueues;
import io.grpc.StatusRuntimeException;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Whether the parts that sending depends on are there. */
@Component
class Vitals {
    /** The overview is most wanted when something is down, so it must not wait long for an answer. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** The outbox is shared by all tenants, and so is null for a key that is limited to one. */
    public record Signs(boolean temporal, int workers, Reminders.@Nullable Backlog outbox) {}

    private final WorkflowClient temporal;
    private final Store store;

    Vitals(WorkflowClient temporal, Store store) {
        this.temporal = temporal;
        this.store = store;
    }

    Signs take(Caller caller) {
        Reminders.Backlog outbox = caller.isLimited() ? null : store.outbox().backlog();
        try {
            return new Signs(true, workers(), outbox);
        } catch (StatusRuntimeException e) {
            return new Signs(false, 0, outbox);
        }
    }

    private int workers() {
        return temporal.getWorkflowServiceStubs()
                .blockingStub()
                .withDeadlineAfter(PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                .describeTaskQueue(DescribeTaskQueueRequest.newBuilder()
                        .setNamespace(temporal.getOptions().getNamespace())
                        .setTaskQueue(TaskQueue.newBuilder().setName(TaskQueues.WORKFLOWS))
                        .setTaskQueueType(TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW)
                        .build())
                .getPollersCount();
    }
}
