package dev.tickler.platform.temporal;

import static java.util.stream.Collectors.toSet;

import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.api.workflowservice.v1.WorkflowServiceGrpc.WorkflowServiceBlockingStub;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Asks Temporal about the namespace's workflows and workers. */
public record TemporalNamespace(WorkflowClient client) {
    /** A poll lasts a minute, and Temporal remembers its worker for five. */
    private static final Duration MAX_POLLER_AGE = Duration.ofSeconds(90);

    /** The ids of the running workflows of a type, by Temporal's index, which can lag a little. */
    public Set<String> running(String type) {
        return client.listExecutions("WorkflowType = '" + type + "' AND ExecutionStatus = 'Running'")
                .map(workflow -> workflow.getExecution().getWorkflowId())
                .collect(toSet());
    }

    /** How many workers have recently polled a task queue. */
    public long workersOn(String queue, TaskQueueType type, Duration timeout) {
        long since = Instant.now().minus(MAX_POLLER_AGE).getEpochSecond();
        return service()
                .withDeadlineAfter(timeout.toMillis(), TimeUnit.MILLISECONDS)
                .describeTaskQueue(DescribeTaskQueueRequest.newBuilder()
                        .setNamespace(client.getOptions().getNamespace())
                        .setTaskQueue(TaskQueue.newBuilder().setName(queue))
                        .setTaskQueueType(type)
                        .build())
                .getPollersList()
                .stream()
                .filter(poller -> poller.getLastAccessTime().getSeconds() >= since)
                .count();
    }

    public WorkflowServiceBlockingStub service() {
        return client.getWorkflowServiceStubs().blockingStub();
    }
}
