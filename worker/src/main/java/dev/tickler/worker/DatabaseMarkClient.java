package dev.tickler.worker;

import dev.tickler.store.WorkerHeartbeat;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.restore.DatabaseMark;
import dev.tickler.workflows.restore.DatabaseMarkWorkflow;
import io.grpc.StatusRuntimeException;
import io.temporal.api.common.v1.Payloads;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowOptions;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes and reads the marks that Temporal keeps for this installation. */
final class DatabaseMarkClient {
    private final WorkflowClient client;
    private final String workflowId;

    DatabaseMarkClient(WorkflowClient client, String installationId) {
        this.client = client;
        this.workflowId = DatabaseMarkWorkflow.ID_PREFIX + installationId;
    }

    void publish(WorkerHeartbeat.Mark mark) {
        WorkflowOptions options = WorkflowOptions.newBuilder()
                .setWorkflowId(workflowId)
                .setTaskQueue(TaskQueues.WORKFLOWS)
                .setStaticSummary("Lets workers notice a database that was restored from a backup")
                .build();
        Object[] input = {new DatabaseMark(mark.workerId(), mark.sequence(), mark.at())};
        client.newUntypedWorkflowStub(DatabaseMarkWorkflow.TYPE, options).signalWithStart("record", input, input);
    }

    /** Reads the history, because a query needs a running worker, and none may run before this has been checked. */
    Optional<WorkerHeartbeat.Mark> latest() {
        try {
            return client.streamHistory(workflowId)
                    .flatMap(DatabaseMarkClient::inputOf)
                    .map(input -> client.getOptions()
                            .getDataConverter()
                            .fromPayloads(0, Optional.of(input), DatabaseMark.class, DatabaseMark.class))
                    .max(DatabaseMark.BY_TIME)
                    .map(mark -> new WorkerHeartbeat.Mark(mark.workerId(), mark.sequence(), mark.at()));
        } catch (StatusRuntimeException e) {
            if (e.getStatus().getCode() == io.grpc.Status.Code.NOT_FOUND) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private static Stream<Payloads> inputOf(HistoryEvent event) {
        return Stream.of(
                        event.getWorkflowExecutionStartedEventAttributes().getInput(),
                        event.getWorkflowExecutionSignaledEventAttributes().getInput())
                .filter(input -> input.getPayloadsCount() > 0);
    }
}
