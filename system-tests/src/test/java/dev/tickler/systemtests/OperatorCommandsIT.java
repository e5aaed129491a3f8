package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.Reason;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.temporal.client.WorkflowStub;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What an operator does with dead letters and personal data. */
class OperatorCommandsIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @Test
    void aBulkRedriveKeepsIdempotencyKeysAndCanBeRepeated() {
        List<TicklerDriver.Customer> customers =
                Stream.generate(TicklerDriver.Customer::next).limit(5).toList();
        customers.forEach(one -> postAndReject(one, one.byEmail(Instant.now()).with("tenantId", "bulk")));
        List<JsonNode> letters =
                customers.stream().map(tickler::awaitDeadLetter).toList();
        ApiClient onCall = tickler.withKey("bulk-on-call", "operate", "bulk");

        assertThat(onCall.get("/v1/dead-letters/causes").path("items"))
                .singleElement()
                .satisfies(cause -> {
                    assertThat(cause.path("code").asString()).isEqualTo("http-400");
                    assertThat(cause.path("count").asInt()).isEqualTo(5);
                });
        assertThatThrownBy(() -> onCall.post("/v1/dead-letters/discard")).hasMessageContaining("no filter");
        assertThatThrownBy(() -> onCall.post("/v1/dead-letters/discard?all=true&dry-run=true"))
                .hasMessageContaining("dry-run is not a known parameter");
        assertThat(onCall.post("/v1/dead-letters/discard?all=true&dryRun=true")
                        .path("requested")
                        .asInt())
                .isEqualTo(5);
        onCall.post("/v1/dead-letters/redrive?code=http-400");
        onCall.post("/v1/dead-letters/redrive?code=http-400");

        customers.forEach(one -> tickler.awaitMessage(one.email()));
        eventually()
                .until(() -> onCall.get("/v1/overview").path("queuedDecisions").asInt() == 0);
        assertThat(customers.stream()
                        .flatMap(one -> tickler.received(one.email()).stream())
                        .map(Call::key))
                .containsExactlyElementsOf(letters.stream()
                        .map(letter -> letter.path("idempotencyKey").asString())
                        .toList());
        assertThat(letters)
                .allSatisfy(letter -> assertThat(auditEntriesOf(letter)).containsExactly("bulk-on-call redrive"));
        assertThat(onCall.get("/v1/audit?action=bulk-redrive").toString())
                .contains("5 of 5, 50 a second: code=http-400");
    }

    @Test
    void auditsASignalFromTemporal() {
        JsonNode letter = newDeadLetter();
        WorkflowStub workflow = tickler.onceStarted(
                DeadLetterWorkflow.ID_PREFIX + letter.path("id").asString());

        workflow.signal("discard");

        workflow.getResult(String.class);
        assertThat(auditEntriesOf(letter)).containsExactly("temporal discard");
    }

    @Test
    void sendsNothingToAnAddressThatHasOptedOutSince() {
        JsonNode letter = newDeadLetter();
        tickler.store().suppressions().add(SampleEvent.TENANT, customer.email(), Reason.OPTED_OUT);

        redrive(letter);

        tickler.awaitStates(customer, "email skipped opted-out");
        assertThat(tickler.received(customer.email())).isEmpty();
    }

    @Test
    void sendsNothingForACancelledContract() {
        JsonNode letter = newDeadLetter();
        tickler.post(SampleEvent.cancel(customer.contractId()));

        assertThat(redrive(letter)).isEqualTo("already-closed");
        assertThat(tickler.states(customer)).containsExactly("email skipped cancelled");
    }

    @Test
    void closesADeadLetterWhoseAddressIsCorrected() {
        Instant at = Instant.now();
        String corrected = TicklerDriver.Customer.next().email();
        postAndReject(customer, customer.byEmail(at));
        tickler.awaitDeadLetter(customer);

        tickler.post(customer.byEmail(at).to(corrected));

        assertThat(tickler.deadLetters(customer)).isEmpty();
        tickler.awaitStates(customer, "email skipped changed", "email delivered");
        assertThat(tickler.received(corrected)).hasSize(1);
    }

    @Test
    void sendsNothingAgainForAnErasedContractThatIsReinstated() {
        Instant at = Instant.now();
        tickler.post(customer.byEmail(at));
        tickler.awaitStates(customer, "email delivered");

        ApiClient.Answer erased = tickler.api.send(
                "DELETE", "/v1/tenants/acme/contracts/" + customer.contractId() + "/personal-data", "");

        assertThat(erased.status()).isEqualTo(204);
        assertThat(tickler.contract(customer.contractId()).toString())
                .contains("\"status\":\"erased\"")
                .doesNotContain(customer.email(), "Logistics");
        assertThat(tickler.api.get("/v1/contracts?q=" + customer.email()).path("items"))
                .isEmpty();

        SampleEvent again = customer.byEmail(at);
        JsonNode refused = tickler.api.post("/v1/events", again.json());
        assertThat(refused.path("status").asString()).isEqualTo("erased");
        assertThat(refused.path("detail").asString()).contains("reinstate");

        tickler.api.post("/v1/tenants/acme/contracts/" + customer.contractId() + "/reinstate");
        assertThat(tickler.post(again)).isEqualTo("accepted");

        assertThat(tickler.states(customer)).containsExactly("email delivered");
        assertThat(tickler.api.get("/v1/contracts?q=" + customer.email()).path("items"))
                .hasSize(1);
    }

    private void postAndReject(TicklerDriver.Customer one, SampleEvent event) {
        tickler.simulator.script(Fault.status(400).to(one.email()).times(1));
        tickler.post(event);
    }

    private JsonNode newDeadLetter() {
        postAndReject(customer, customer.byEmail(Instant.now()));
        return tickler.awaitDeadLetter(customer);
    }

    private String redrive(JsonNode letter) {
        return tickler.api
                .post("/v1/dead-letters/" + letter.path("id").asString() + "/redrive")
                .path("status")
                .asString();
    }

    private List<String> auditEntriesOf(JsonNode letter) {
        return tickler.api
                .get("/v1/dead-letters/" + letter.path("id").asString())
                .path("audit")
                .valueStream()
                .map(entry -> entry.path("actor").asString() + " "
                        + entry.path("action").asString())
                .toList();
    }
}
