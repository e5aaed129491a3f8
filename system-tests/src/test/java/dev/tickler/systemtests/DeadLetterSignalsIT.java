package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.simulator.Fault;
import dev.tickler.workflows.deadletter.DeadLetterStatus;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.api.sdk.v1.WorkflowMetadata;
import io.temporal.api.workflowservice.v1.ResetWorkflowExecutionRequest;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowStub;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What an operator can do to a dead letter in the Temporal UI, through the calls that the UI makes. */
class DeadLetterSignalsIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final WorkflowClient temporal = tickler.temporal();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @ParameterizedTest
    @CsvSource({"api, first", "ui, first", "ui, last"})
    void aResetDoesNotApplyAnOldRedriveToALaterFailure(String sender, String resetTask) {
        String id = newDeadLetter(2);
        WorkflowExecution firstRun = workflowOf(id).describe().getExecution();
        awaitDetails(id, "1 attempt");
        if (sender.equals("api")) {
            tickler.api.post("/v1/dead-letters/" + id + "/redrive");
        } else {
            workflowOf(id).signal("redrive", "first-operator");
        }
        awaitDetails(id, "2 attempt");

        reset(firstRun, resetTask);

        eventually()
                .until(() -> !tickler.received(customer.email()).isEmpty()
                        || details(id).contains("earlier failure"));
        assertThat(tickler.states(customer)).containsExactly("email dead-lettered rejected");
        assertThat(actors(id)).hasSize(1);

        workflowOf(id).signal("redrive");

        tickler.awaitMessage(customer.email());
        assertThat(actors(id)).hasSize(2).endsWith("temporal");
    }

    @Test
    void aLateSignalDoesNotActOnALaterFailure() {
        String id = newDeadLetter(2);
        String firstFailure = show(id).path("failedAt").asString();
        tickler.api.post("/v1/dead-letters/" + id + "/redrive");
        awaitDetails(id, "2 attempt");

        workflowOf(id).signal("discard", "first-operator", firstFailure);

        eventually().until(() -> actors(id).size() > 1 || details(id).contains("earlier failure"));
        assertThat(tickler.states(customer)).containsExactly("email dead-lettered rejected");
    }

    @Test
    void theDetailsGiveTheCauseAndExplainASignalThatCannotBeRead() {
        String id = newDeadLetter(1);
        awaitDetails(id, "1 attempt");
        assertThat(details(id))
                .contains("`http-400`", show(id).path("advice").asString(), "`redrive` sends it again")
                .doesNotContain(customer.email());

        for (Object input : List.of(Map.of(), List.of("a"), new byte[] {1}, WorkflowExecution.getDefaultInstance())) {
            workflowOf(id).signal("retry");
            awaitDetails(id, "has no signal of that name");
            workflowOf(id).signal("discard", input);
            awaitDetails(id, "The `discard` signal changed nothing, because its input");
        }

        assertThat(workflowOf(id).query("status", DeadLetterStatus.class).summary())
                .isEqualTo(details(id));
        assertThat(tickler.states(customer)).containsExactly("email dead-lettered rejected");
    }

    /** Resets to the run's first workflow task, or to the last one before its redrive. */
    private void reset(WorkflowExecution run, String task) {
        List<Long> tasks = temporal.fetchHistory(run.getWorkflowId(), run.getRunId()).getEvents().stream()
                .takeWhile(event -> !event.getWorkflowExecutionSignaledEventAttributes()
                        .getSignalName()
                        .equals("redrive"))
                .filter(HistoryEvent::hasWorkflowTaskCompletedEventAttributes)
                .map(HistoryEvent::getEventId)
                .toList();
        temporal.getWorkflowServiceStubs()
                .blockingStub()
                .resetWorkflowExecution(ResetWorkflowExecutionRequest.newBuilder()
                        .setNamespace(temporal.getOptions().getNamespace())
                        .setWorkflowExecution(run)
                        .setWorkflowTaskFinishEventId(task.equals("first") ? tasks.getFirst() : tasks.getLast())
                        .setRequestId(UUID.randomUUID().toString())
                        .build());
    }

    private String newDeadLetter(int rejections) {
        tickler.simulator.script(Fault.status(400).to(customer.email()).times(rejections));
        tickler.post(customer.byEmail(Instant.now()));
        return tickler.awaitDeadLetter(customer).path("id").asString();
    }

    private WorkflowStub workflowOf(String id) {
        return tickler.onceStarted(DeadLetterWorkflow.ID_PREFIX + id);
    }

    private String details(String id) {
        return workflowOf(id)
                .query("__temporal_workflow_metadata", WorkflowMetadata.class)
                .getCurrentDetails();
    }

    private void awaitDetails(String id, String expected) {
        eventually().untilAsserted(() -> assertThat(details(id)).contains(expected));
    }

    private JsonNode show(String id) {
        return tickler.api.get("/v1/dead-letters/" + id);
    }

    private List<String> actors(String id) {
        return show(id).path("audit").findValuesAsString("actor");
    }
}
