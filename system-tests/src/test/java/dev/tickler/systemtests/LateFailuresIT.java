package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.platform.providers.TwilioStatuses;
import dev.tickler.simulator.Behaviour;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.systemtests.TicklerDriver.Customer;
import java.time.Instant;
import java.util.Collection;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A provider accepts a message, and reports afterwards that it did not arrive or never left. */
class LateFailuresIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final Customer customer = Customer.next();
    private final Customer sameAddress = new Customer(Customer.next().contractId(), customer.email(), customer.phone());

    @Test
    void aRedriveAndLaterEmailsGetPastSendGridsBounceList() {
        tickler.simulator.script(Fault.bounce().to(customer.email()).times(1));
        tickler.post(customer.byEmail(Instant.now()));
        redrive();
        awaitCalls(customer.email(), 2);
        assertThat(mailSettings(0)).isEmpty();
        assertThat(mailSettings(1)).containsExactly("bypass_bounce_management");
        tickler.awaitStates(customer, "email delivered");

        tickler.post(sameAddress.byEmail(Instant.now()));

        tickler.awaitStates(sameAddress, "email delivered");
    }

    @Test
    void liftingABounceGetsPastSendGridsBounceList() {
        tickler.simulator.script(Fault.bounce().to(customer.email()).times(1));
        tickler.post(customer.byEmail(Instant.now()));
        tickler.awaitDeadLetter(customer);

        tickler.api.send("DELETE", "/v1/tenants/acme/suppressions/" + ApiClient.encode(customer.email()), "");
        tickler.post(sameAddress.byEmail(Instant.now()));

        awaitCalls(customer.email(), 2);
        assertThat(mailSettings(1)).containsExactly("bypass_bounce_management");
        tickler.awaitStates(sameAddress, "email delivered");
    }

    @Test
    void aBounceWithOnlyAnAddressAppliesToTheLatestEmailToIt() {
        tickler.post(sameAddress.byEmail(Instant.now()));
        tickler.awaitStates(sameAddress, "email delivered");
        tickler.simulator.script(Fault.bounceLate().to(customer.email()).times(1));

        tickler.post(customer.byEmail(Instant.now()));

        tickler.awaitStates(customer, "email dead-lettered undeliverable");
        assertThat(tickler.contract(customer.contractId())
                        .at("/reminders/0/attempts/0/answer")
                        .asString())
                .contains("matched by address");
        assertThat(tickler.states(sameAddress)).containsExactly("email delivered");
    }

    @Test
    void aBounceOfOtherMailToTheSameAddressChangesNothing() {
        tickler.post(customer.byEmail(Instant.now()));
        tickler.awaitStates(customer, "email delivered");

        int status = new WebhookClient(tickler.instance.url())
                .sendGrid(Map.of("event", "bounce", "email", customer.email(), "sg_message_id", "newsletter.filter0"));

        assertThat(status).isEqualTo(200);
        assertThat(tickler.states(customer)).containsExactly("email delivered");
    }

    @Test
    void aTextFromAnUnregisteredSenderIsADeadLetterAlthoughTheEmailWasDelivered() {
        tickler.simulator.script(Fault.bounce().code(30034).to(customer.phone()).times(1));
        tickler.post(customer.byBoth(Instant.now()));

        tickler.awaitStates(customer, "email delivered", "sms dead-lettered rejected");
        assertThat(tickler.api
                        .get("/v1/dead-letters/causes?contract=" + customer.contractId())
                        .toString())
                .contains("30034", "not registered");

        redrive();
        tickler.awaitStates(customer, "email delivered", "sms delivered");
    }

    @Test
    void aTextThatOverflowedTwiliosQueueIsSentAgainAfterItsWorkflowHasEnded() {
        Behaviour original = tickler.simulator.behaviour();
        try {
            tickler.simulator.configure(original.withReceiptLoss(1));
            tickler.post(customer.byBoth(Instant.now()));
            tickler.awaitStates(customer, "email accepted", "sms accepted");
            tickler.renewalWorkflowOnceStarted(customer.contractId()).getResult(Object.class);
        } finally {
            tickler.simulator.configure(original);
        }
        Call lost = tickler.awaitMessage(customer.phone());

        new WebhookClient(tickler.instance.url())
                .twilio(
                        TwilioStatuses.STATUS_PATH + "?key=" + lost.key(),
                        Map.of("MessageSid", lost.messageId(), "MessageStatus", "failed", "ErrorCode", "30001"));

        tickler.awaitStates(customer, "email accepted", "sms delivered");
        assertThat(tickler.simulator.callsTo(customer.phone())).hasSize(2);
    }

    private void redrive() {
        tickler.api.post("/v1/dead-letters/"
                + tickler.awaitDeadLetter(customer).path("id").asString() + "/redrive");
    }

    private void awaitCalls(String address, int count) {
        TicklerDriver.eventually()
                .until(() -> tickler.simulator.callsTo(address).size() == count);
    }

    private Collection<String> mailSettings(int call) {
        return ApiClient.JSON
                .readTree(tickler.simulator.callsTo(customer.email()).get(call).request())
                .path("mail_settings")
                .propertyNames();
    }
}
