package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.reminder.SignedLinks;
import dev.tickler.simulator.Fault;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.temporal.client.WorkflowStub;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class OperationsIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @Test
    void holdsOneTenantWhileItIsPaused(@TempDir Path folder) throws IOException {
        TicklerDriver.Customer other = TicklerDriver.Customer.next();
        assertThat(command(folder, "pause", "--tenant", "acme")).isEqualTo("Sending is paused for: acme\n");
        try {
            tickler.post(customer.byEmail(Instant.now()));
            tickler.post(other.byEmail(Instant.now()).with("tenantId", "other"));

            tickler.awaitMessage(other.email());
            tickler.awaitStates(customer, "email scheduled paused");
            assertThat(tickler.simulator.callsTo(customer.email())).isEmpty();
        } finally {
            assertThat(command(folder, "resume", "--tenant", "acme")).isEqualTo("Nothing is paused.\n");
        }
        tickler.awaitStates(customer, "email delivered");
    }

    @Test
    void aGlobalPauseHoldsSendsWhoseActivitiesHaveStarted() {
        tickler.api.post("/v1/pause");
        try {
            tickler.post(customer.byBoth(Instant.now().plusSeconds(1)));
            tickler.awaitStates(customer, "email scheduled paused", "sms scheduled paused");
        } finally {
            tickler.api.post("/v1/resume");
        }
        tickler.awaitStates(customer, "email delivered", "sms delivered");
    }

    @Test
    void startsTerminatedWorkflowsAgain() {
        TicklerDriver.Customer refused = TicklerDriver.Customer.next();
        tickler.simulator.script(Fault.status(400).to(refused.email()));
        tickler.post(refused.byEmail(Instant.now()));
        tickler.post(customer.byEmail(Instant.now().plus(Duration.ofDays(1))));
        List<WorkflowStub> workflows = List.of(
                tickler.renewalWorkflowOnceStarted(customer.contractId()),
                tickler.onceStarted(DeadLetterWorkflow.ID_PREFIX
                        + tickler.awaitDeadLetter(refused).path("id").asString()));

        workflows.forEach(workflow -> workflow.terminate("by mistake"));

        eventually()
                .untilAsserted(() -> assertThat(workflows)
                        .allSatisfy(workflow -> assertThat(tickler.onceStarted(
                                                workflow.getExecution().getWorkflowId())
                                        .describe()
                                        .getCloseTime())
                                .isNull()));
    }

    @Test
    void stopsARenewalWhoseWorkflowIsCancelled() {
        tickler.post(customer.byBoth(Instant.now().plusSeconds(59)));
        tickler.awaitArmed(customer);

        tickler.renewalWorkflow(customer.contractId()).cancel();

        tickler.awaitStates(customer, "email skipped workflow-cancelled", "sms skipped workflow-cancelled");
        assertThat(tickler.contract(customer.contractId())
                        .path("stopped")
                        .path(0)
                        .path("reason")
                        .asString())
                .isEqualTo("workflow-cancelled");
    }

    @Test
    void previewsWhatItThenSends() {
        SampleEvent event = customer.byBoth(Instant.now().plusSeconds(2));

        JsonNode preview = tickler.api.post("/v1/preview", event.json()).path("reminders");
        assertThat(tickler.post(event)).isEqualTo("accepted");

        assertThat(preview.valueStream().map(item -> item.path("text").asString()))
                .containsExactly(
                        SignedLinks.redact(
                                tickler.awaitMessage(customer.email()).text()),
                        tickler.awaitMessage(customer.phone()).text());
    }

    @Test
    void previewsSeveralRenewalsFromAnyDay() {
        SampleEvent monthly = SampleEvent.upsert(customer.contractId())
                .to(customer.email())
                .with("renewalDate", "2027-01-31")
                .with("renewsEvery", "P1M")
                .with("noticeDays", 0)
                .with("timeZone", "America/Chicago")
                .with("schedule", Map.of("daysBefore", List.of(7), "businessDays", false));

        JsonNode preview = tickler.api
                .post("/v1/preview?asOf=2027-02-01T12:00:00Z&renewals=3", monthly.json())
                .path("reminders");

        assertThat(preview.valueStream()
                        .map(item -> item.path("renewalDate").asString() + " "
                                + item.path("dueAt").asString()))
                .containsExactly(
                        "2027-02-28 2027-02-21T15:00:00Z",
                        "2027-03-31 2027-03-24T14:00:00Z",
                        "2027-04-30 2027-04-23T14:00:00Z");
    }

    private String command(Path folder, String... arguments) throws IOException {
        try (TicklerProcess command = new TicklerProcess(folder, tickler.clientSettings(), arguments)) {
            assertThat(command.exitCode()).as(command::err).isZero();
            return command.out();
        }
    }
}
