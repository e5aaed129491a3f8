package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.VendorName;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import io.temporal.api.common.v1.WorkflowExecution;
import io.temporal.api.history.v1.HistoryEvent;
import io.temporal.client.WorkflowStub;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Each test breaks something that other tests need, so each starts its own Tickler. */
class OutagesIT {
    @TempDir
    Path folder;

    private final ResourceScope resources = new ResourceScope();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @AfterEach
    void stop() {
        resources.close();
    }

    @Test
    void takesEventsWhileTemporalIsDownAndRebuildsALostNamespace() {
        int port = Ports.free();
        EmbeddedTickler tickler =
                new EmbeddedTickler(folder.resolve("data"), Map.of("TEMPORAL_ADDRESS", "127.0.0.1:" + port), resources);
        assertThat(tickler.post(customer.byEmail(Instant.now(), Instant.now().plus(Duration.ofDays(9)))))
                .isEqualTo("accepted");
        assertThat(tickler.api.get("/readyz").path("status").asString()).isEqualTo("UP");
        eventually()
                .untilAsserted(() ->
                        assertThat(tickler.metrics()).contains("tickler_reminders_overdue{channel=\"email\"} 1.0"));

        try (LocalTemporal first = new LocalTemporal(folder.resolve("first"), port, Ports.free(), List.of())) {
            tickler.awaitStates(customer, "email delivered", "email scheduled");
            assertThat(first.process().isAlive()).isTrue();
        }
        try (LocalTemporal empty = new LocalTemporal(folder.resolve("empty"), port, Ports.free(), List.of())) {
            RenewalWorkflow rebuilt = tickler.temporal()
                    .newWorkflowStub(
                            RenewalWorkflow.class,
                            tickler.renewalWorkflowOnceStarted(customer.contractId())
                                    .getExecution()
                                    .getWorkflowId());
            eventually().ignoreExceptions().until(() -> rebuilt.status().tasks().size() == 1);
            assertThat(tickler.simulator.calls()).hasSize(1);
            resources.close();
            assertThat(empty.process().isAlive()).isTrue();
        }
    }

    @Test
    void acceptsSingleAndBulkDecisionsWhileTemporalIsDown() {
        int port = Ports.free();
        EmbeddedTickler tickler =
                new EmbeddedTickler(folder.resolve("data"), Map.of("TEMPORAL_ADDRESS", "127.0.0.1:" + port), resources);
        TicklerDriver.Customer other = TicklerDriver.Customer.next();
        String id = deadLetterWithoutAWorker(tickler, customer);
        deadLetterWithoutAWorker(tickler, other);

        JsonNode single = tickler.api.post("/v1/dead-letters/" + id + "/redrive");
        JsonNode bulk = tickler.api.post("/v1/dead-letters/discard?contract=" + other.contractId());

        assertThat(single.path("status").asString()).isEqualTo("requested");
        assertThat(bulk.path("requested").asInt()).isOne();
        assertThat(tickler.api.get("/v1/dead-letters").findValuesAsString("decision"))
                .containsExactlyInAnyOrder("redrive", "discard");
        try (LocalTemporal temporal = new LocalTemporal(folder.resolve("temporal"), port, Ports.free(), List.of())) {
            tickler.awaitStates(customer, "email delivered");
            tickler.awaitStates(other, "email skipped discarded");
            resources.close();
            assertThat(temporal.process().isAlive()).isTrue();
        }
    }

    @Test
    void waitsOutAWrongKeyAndAnOutageWithNoDeadLetters() throws IOException {
        EmbeddedTickler tickler = new EmbeddedTickler(folder, Map.of("TICKLER_PROVIDER_CONCURRENCY", "2"), resources);
        tickler.simulator.script(Fault.status(401).on(VendorName.SENDGRID));
        tickler.simulator.script(Fault.status(429).on(VendorName.TWILIO));
        List<TicklerDriver.Customer> customers =
                Stream.generate(TicklerDriver.Customer::next).limit(40).toList();

        tickler.api.post(
                "/v1/events/batch",
                customers.stream()
                        .map(each -> each.byBoth(Instant.now()).json())
                        .toList());
        customers.forEach(each ->
                tickler.awaitStates(each, "email scheduled provider-trouble", "sms scheduled provider-trouble"));
        assertThat(tickler.metrics())
                .contains("tickler_circuit_open{channel=\"email\"} 1.0", "tickler_circuit_open{channel=\"sms\"} 1.0");
        awaitProviders(tickler, "email failing http-401", "sms failing 20429");
        try (Browser browser = new Browser();
                TicklerProcess status = new TicklerProcess(folder, tickler.clientSettings(), "status")) {
            browser.driver.get(tickler.instance.signInLink());
            assertThat(browser.all(".health .bad")).contains("Failing: http-401", "Failing: 20429");
            assertThat(browser.text()).contains("Email is not going out.", "SMS is not going out.");
            assertThat(status.exitCode()).isZero();
            assertThat(status.out()).containsPattern("Email provider +failing since .*: http-401");
        }
        tickler.simulator.clearFaults();

        customers.forEach(each -> tickler.awaitStates(each, "email delivered", "sms delivered"));
        assertThat(tickler.simulator.calls()).filteredOn(Call::accepted).hasSize(80);
        awaitProviders(tickler, "email healthy ", "sms healthy ");
    }

    @Test
    void keepsAWorkflowThroughADatabaseThatHangsAndThenFails() throws SQLException {
        String url = LocalPostgres.shared().newDatabase();
        EmbeddedTickler tickler = new EmbeddedTickler(folder, Map.of("TICKLER_DB_URL", url), resources);
        Instant later = Instant.now().plus(Duration.ofDays(9));
        tickler.post(customer.byEmail(later));
        WorkflowStub workflow = tickler.renewalWorkflowOnceStarted(customer.contractId());
        WorkflowExecution run = workflow.describe().getExecution();
        LongSupplier tasks = () -> tickler.temporal().fetchHistory(run.getWorkflowId()).getEvents().stream()
                .filter(HistoryEvent::hasWorkflowTaskCompletedEventAttributes)
                .count();
        eventually().until(() -> tasks.getAsLong() == 1);

        try (Connection connection = DriverManager.getConnection(url);
                java.sql.Statement sql = connection.createStatement()) {
            sql.execute("BEGIN; LOCK TABLE contracts");
            workflow.signal("changed");
            eventually().until(() -> tasks.getAsLong() > 1);
            sql.execute(
                    "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE NOT granted AND relation = 'contracts'::regclass");
        }
        tickler.post(customer.byEmail(Instant.now().plusSeconds(1), later));

        tickler.awaitMessage(customer.email());
        assertThat(tickler.renewalWorkflow(customer.contractId()).describe().getExecution())
                .isEqualTo(run);
    }

    @Test
    void redrivesWhileSqsIsDown() {
        EmbeddedTickler tickler = new EmbeddedTickler(
                folder, Map.of("TICKLER_SQS_DLQ_URL", Ports.url(Ports.free()) + "/000000000000/nothing"), resources);
        tickler.simulator.script(Fault.status(400).times(1));
        tickler.post(customer.byEmail(Instant.now()));
        String id = tickler.awaitDeadLetter(customer).path("id").asString();
        WorkflowStub workflow = tickler.onceStarted(DeadLetterWorkflow.ID_PREFIX + id);
        eventually()
                .until(() -> workflow.describe().getRawDescription().getPendingActivitiesList().stream()
                        .anyMatch(copy -> copy.hasLastFailure()));

        tickler.api.post("/v1/dead-letters/" + id + "/redrive");

        tickler.awaitStates(customer, "email delivered");
    }

    private static String deadLetterWithoutAWorker(EmbeddedTickler tickler, TicklerDriver.Customer customer) {
        tickler.post(customer.byEmail(Instant.now()));
        ReminderId id = tickler.store()
                .reminders()
                .of(new ContractKey(SampleEvent.TENANT, customer.contractId()))
                .getFirst()
                .id();
        tickler.store()
                .ledger()
                .update(id, reminder -> reminder.deadLetter(new DeadLetter(Reason.REJECTED, Instant.now())));
        return id.value();
    }

    private static void awaitProviders(EmbeddedTickler tickler, String... expected) {
        eventually()
                .untilAsserted(() -> assertThat(tickler.api
                                .get("/v1/overview")
                                .path("providers")
                                .valueStream()
                                .map(status -> status.path("channel").asString() + " "
                                        + status.path("state").asString() + " "
                                        + status.path("lastAnswer").asString("")))
                        .containsExactly(expected));
    }
}
