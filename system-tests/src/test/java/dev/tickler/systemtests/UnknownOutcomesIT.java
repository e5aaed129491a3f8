package dev.tickler.systemtests;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.simulator.Behaviour;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.temporal.client.WorkflowStub;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Every receipt is lost, so only the providers' logs can resolve an unknown outcome. */
class UnknownOutcomesIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final Behaviour original = tickler.simulator.behaviour();
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @BeforeEach
    void loseReceipts() {
        tickler.simulator.configure(original.withReceiptLoss(1));
    }

    @AfterEach
    void restoreBehaviour() {
        tickler.simulator.configure(original);
    }

    @Test
    void findsAMessageWhoseReplyWasLost() {
        failOnce(Fault.dropReply().afterAccepting());

        tickler.awaitStates(customer, "email delivered", "sms delivered");

        assertThat(calls()).hasSize(2);
    }

    @Test
    void sendsAgainOnceTheLogHasCaughtUpWithoutIt() {
        failOnce(Fault.status(503));
        eventually().until(() -> calls().size() == 2);

        // Other reminders to the same addresses, whose wording differs only in the contract's id.
        eventually().pollInterval(Duration.ofSeconds(1)).until(() -> {
            tickler.post(customer.byBoth(Instant.now())
                    .with("contractId", TicklerDriver.Customer.next().contractId()));
            return tickler.states(customer).equals(List.of("email accepted", "sms accepted"));
        });

        for (JsonNode reminder : tickler.contract(customer.contractId()).path("reminders")) {
            assertThat(calls())
                    .filteredOn(
                            call -> reminder.path("idempotencyKey").asString().equals(call.key()))
                    .extracting(Call::accepted)
                    .containsExactly(false, true);
        }
    }

    @Test
    void becomesADeadLetterWhenTheLogNeverCatchesUp() {
        tickler.simulator.configure(original.withReceiptLoss(1).withLogLag(Duration.ofHours(1)));
        failOnce(Fault.status(503).afterAccepting());
        tickler.awaitStates(customer, "email dead-lettered outcome-unknown", "sms dead-lettered outcome-unknown");
        Map<String, JsonNode> letters = tickler.deadLetters(customer).stream()
                .collect(toMap(letter -> letter.path("channel").asString(), letter -> letter));
        String redrive = "/v1/dead-letters/" + letters.get("email").path("id").asString() + "/redrive";

        ApiClient.Answer unconfirmed = tickler.api.send("POST", redrive, "");
        assertThat(unconfirmed.status()).isEqualTo(409);
        assertThat(unconfirmed.text()).contains("may duplicate", "mayDuplicate=true");
        assertThat(calls()).hasSize(2);

        tickler.api.post(redrive + "?mayDuplicate=true");
        WorkflowStub smsLetter = tickler.onceStarted(
                DeadLetterWorkflow.ID_PREFIX + letters.get("sms").path("id").asString());
        new WebhookClient(tickler.instance.url()).twilioStatus(tickler.awaitMessage(customer.phone()), "delivered");

        tickler.awaitStates(customer, "email accepted", "sms delivered");
        assertThat(smsLetter.getResult(String.class))
                .as("closed by the late receipt")
                .endsWith("delivered");
    }

    private void failOnce(Fault fault) {
        tickler.simulator.script(fault.to(customer.email()).times(1));
        tickler.simulator.script(fault.to(customer.phone()).times(1));
        tickler.post(customer.byBoth(Instant.now()));
    }

    private List<Call> calls() {
        return Stream.of(customer.email(), customer.phone())
                .flatMap(address -> tickler.simulator.callsTo(address).stream())
                .toList();
    }
}
