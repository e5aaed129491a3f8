package dev.tickler.worker;

import dev.tickler.platform.temporal.TemporalNamespace;
import dev.tickler.workflows.TaskQueues;
import io.grpc.StatusRuntimeException;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.worker.WorkerFactory;
import java.time.Duration;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.stereotype.Component;

/** Reports whether this worker has started to poll, and whether Temporal answers. */
@Component
class TemporalHealthIndicator implements HealthIndicator {
    private static final Duration TIMEOUT = Duration.ofSeconds(2);

    private final WorkerFactory workers;

    TemporalHealthIndicator(WorkerFactory workers) {
        this.workers = workers;
    }

    @Override
    public Health health() {
        try {
            new TemporalNamespace(workers.getWorkflowClient())
                    .workersOn(TaskQueues.WORKFLOWS, TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW, TIMEOUT);
            return (workers.isStarted() ? Health.up() : Health.down()).build();
        } catch (StatusRuntimeException e) {
            return Health.down().build();
        }
    }
}
