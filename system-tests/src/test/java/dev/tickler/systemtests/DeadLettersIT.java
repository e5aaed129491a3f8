package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.read.ListAppender;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.simulator.Fault;
import dev.tickler.workflows.SearchAttributeKeys;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.temporal.client.WorkflowStub;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

class DeadLettersIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @Test
    void isRedrivenByASignalWithNoInput() {
        JsonNode letter = newDeadLetter(1);
        WorkflowStub workflow = workflowOf(letter);
        assertThat(workflow.describe().getTypedSearchAttributes().get(SearchAttributeKeys.REASON))
                .isEqualTo("rejected");

        workflow.signal("redrive");

        assertThat(tickler.awaitMessage(customer.email()).key())
                .isEqualTo(letter.path("idempotencyKey").asString());
        assertThat(workflow.getResult(String.class)).startsWith("Closed");
        assertThat(tickler.deadLetters(customer)).isEmpty();
    }

    @Test
    void reopensIfTheRedriveFailsToo() {
        JsonNode letter = newDeadLetter(2);

        decide(letter, "redrive");

        eventually()
                .until(() -> tickler.deadLetters(customer).stream()
                        .anyMatch(again -> again.path("attempts").asInt() == 2));
        decide(letter, "redrive");
        tickler.awaitStates(customer, "email delivered");
        assertThat(decide(letter, "redrive")).isEqualTo("already-closed");
        assertThat(tickler.received(customer.email())).hasSize(1);
    }

    @Test
    void sendsNothingOnceDiscarded() {
        JsonNode letter = newDeadLetter(1);

        decide(letter, "discard");

        tickler.awaitStates(customer, "email skipped discarded");
        assertThat(decide(letter, "redrive")).isEqualTo("already-closed");
        assertThat(tickler.received(customer.email())).isEmpty();
    }

    @Test
    void isClosedByACancel() {
        WorkflowStub workflow = workflowOf(newDeadLetter(1));

        tickler.post(SampleEvent.cancel(customer.contractId()));

        assertThat(workflow.getResult(String.class)).endsWith("skipped (cancelled)");
    }

    @Test
    void leavesNothingPersonalInHistoriesQueuesLogsOrMetrics() throws Exception {
        ListAppender<ILoggingEvent> logs = new ListAppender<>();
        logs.start();
        ch.qos.logback.classic.Logger root =
                (ch.qos.logback.classic.Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        root.addAppender(logs);
        tickler.simulator.script(Fault.status(429).to(customer.email()).times(1));
        tickler.simulator.script(Fault.status(400).to(customer.phone()));
        SampleEvent event = customer.byBoth(Instant.now())
                .with("customer", "Secretive Holdings")
                .with(
                        "recipients",
                        List.of(Map.of(
                                "name",
                                "Secretive Billing",
                                "email",
                                customer.email(),
                                "phone",
                                customer.phone(),
                                "smsConsent",
                                true)));

        tickler.api.send("POST", "/v1/events", event.json().toString().replace("\"Secretive Holdings\"", "Secretive"));
        tickler.post(event);
        tickler.awaitStates(customer, "email delivered", "sms dead-lettered rejected");
        JsonNode letter = tickler.awaitDeadLetter(customer);
        String copy = tickler.awaitCopyInSqs(letter.path("id").asString());
        tickler.renewalWorkflow(customer.contractId()).getResult(String.class);
        root.detachAppender(logs);

        assertThat(ApiClient.JSON.readTree(copy)).isEqualTo(letter);
        assertThat(tickler.contract(customer.contractId()).toString())
                .as("what the provider said")
                .containsPattern("\"answer\":\"HTTP 400[^\"]*21211");
        List<String> everywhere = List.of(
                copy,
                historyOf(tickler.renewalWorkflow(customer.contractId())),
                historyOf(workflowOf(letter)),
                tickler.metrics(),
                List.copyOf(logs.list).stream()
                        .map(line -> line.getFormattedMessage() + ThrowableProxyUtil.asString(line.getThrowableProxy()))
                        .collect(joining("\n")));
        assertThat(everywhere)
                .allSatisfy(text -> assertThat(text)
                        .isNotEmpty()
                        .doesNotContain(
                                "Secretive", customer.email(), customer.phone().substring(2)));
        assertThat(everywhere.get(1))
                .as("the payloads are readable")
                .contains("\"contractId\":\"" + customer.contractId());
        assertThat(tickler.metrics())
                .containsPattern("tickler_reminder_lateness_seconds_count\\{channel=\"sms\"} [1-9]")
                .containsPattern("tickler_dead_letter_delay_seconds_count\\{stage=\"listed\"} [1-9]");
    }

    /** Uses protobuf's text format, which shows payloads, summaries and failures as text. JSON would show Base64. */
    private String historyOf(WorkflowStub workflow) {
        return tickler.temporal()
                .fetchHistory(workflow.getExecution().getWorkflowId())
                .getHistory()
                .toString()
                .replace("\\", "");
    }

    private JsonNode newDeadLetter(int rejections) {
        tickler.simulator.script(Fault.status(400).to(customer.email()).times(rejections));
        tickler.post(customer.byEmail(Instant.now()));
        return tickler.awaitDeadLetter(customer);
    }

    private WorkflowStub workflowOf(JsonNode letter) {
        return tickler.onceStarted(
                DeadLetterWorkflow.ID_PREFIX + letter.path("id").asString());
    }

    private String decide(JsonNode letter, String action) {
        return tickler.api
                .post("/v1/dead-letters/" + letter.path("id").asString() + "/" + action)
                .path("status")
                .asString();
    }
}
