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

/** Checks the parts that sending depends on: Temporal, the workers and the outbox. */
@Component
class SystemHealth {
    /** Short, because operators need the overview most when something is down. */
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    /** The outbox is shared by all tenants, and so is null for a key that is limited to one. */
    public record Status(
            boolean temporal, long workers, @Nullable Backlog outbox) {}

    private final TemporalNamespace temporal;
    private final Outbox outbox;

    SystemHealth(WorkflowClient temporal, Outbox outbox) {
        this.temporal = new TemporalNamespace(temporal);
        this.outbox = outbox;
    }

    Status check(Caller caller) {
        Backlog backlog = caller.isLimited() ? null : outbox.backlog();
        try {
            return new Status(
                    true,
                    temporal.workersOn(TaskQueues.WORKFLOWS, TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW, TIMEOUT),
                    backlog);
        } catch (StatusRuntimeException e) {
            return new Status(false, 0, backlog);
        }
    }
}
