package dev.tickler.starter.console;

import dev.tickler.platform.temporal.TemporalNamespace;
import dev.tickler.starter.access.Caller;
import dev.tickler.store.Backlog;
import dev.tickler.store.Outbox;
import dev.tickler.workflows.TaskQueues;
import io.grpc.StatusRuntimeException;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Whether the parts that sending depends on are there. */
@Component
class SystemHealth {
    /** The overview is most wanted when something is down, so it must not wait long for an answer. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    /** The outbox is shared by all tenants, and so is null for a key that is limited to one. */
    public record Signs(
            boolean temporal, long workers, @Nullable Backlog outbox) {}

    private final TemporalNamespace temporal;
    private final Outbox outbox;

    SystemHealth(WorkflowClient temporal, Outbox outbox) {
        this.temporal = new TemporalNamespace(temporal);
        this.outbox = outbox;
    }

    Signs take(Caller caller) {
        Backlog backlog = caller.isLimited() ? null : outbox.backlog();
        try {
            return new Signs(
                    true,
                    temporal.workersOn(TaskQueues.WORKFLOWS, TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW, PATIENCE),
                    backlog);
        } catch (StatusRuntimeException e) {
            return new Signs(false, 0, backlog);
        }
    }
}
