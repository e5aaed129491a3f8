package dev.tickler.systemtests;

import static dev.tickler.systemtests.WebhookClient.sendGridEvent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.platform.providers.TwilioStatuses;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReceiptsIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final WebhookClient webhooks = new WebhookClient(tickler.instance.url());
    private final TicklerDriver.Customer customer = TicklerDriver.Customer.next();

    @Test
    void fallsBackToSmsOnceDespiteRepeatedAndReorderedReceipts() {
        ZoneId zone = ZoneId.of(customer.byBoth().json().path("timeZone").asString());
        // An email step on the day of the deadline whose time has passed, so that it goes at once as a catch-up.
        // The policy allows texts, but its SMS step is longer than the term and is left out.
        tickler.post(customer.byBoth()
                .with("timeZone", zone.getId())
                .with("renewalDate", LocalDate.now(zone).toString())
                .with("noticeDays", 0)
                .with("renewsEvery", "P1M")
                .with(
                        "schedule",
                        Map.of("daysBefore", List.of(0), "smsDaysBefore", List.of(30), "businessDays", false)));
        Call email = tickler.awaitMessage(customer.email());

        assertThat(webhooks.sendGrid(sendGridEvent(email, "bounce"))).isEqualTo(200);
        tickler.awaitStates(customer, "email bounced address-bounced", "sms delivered");
        webhooks.sendGrid(
                sendGridEvent(email, "bounce"), sendGridEvent(email, "processed"), sendGridEvent(email, "delivered"));

        assertThat(tickler.states(customer)).containsExactly("email bounced address-bounced", "sms delivered");
        assertThat(tickler.simulator.callsTo(customer.phone())).hasSize(1);
        assertThat(tickler.deadLetters(customer)).isEmpty();
    }

    @Test
    void aBounceWithNoFallbackIsADeadLetterAndBlocksTheAddress() {
        TicklerDriver.Customer sibling = new TicklerDriver.Customer(
                TicklerDriver.Customer.next().contractId(), customer.email(), customer.phone());
        tickler.simulator.script(Fault.bounce().to(customer.email()).times(1));
        tickler.post(customer.byEmail(Instant.now()));
        tickler.awaitStates(customer, "email dead-lettered undeliverable");

        tickler.post(sibling.byEmail(Instant.now()));
        tickler.awaitStates(sibling, "email dead-lettered undeliverable");
        assertThat(tickler.simulator.callsTo(customer.email())).hasSize(1);

        tickler.api.post("/v1/dead-letters/"
                + tickler.awaitDeadLetter(customer).path("id").asString() + "/redrive");
        tickler.awaitStates(customer, "email delivered");
    }

    @Test
    void remembersAnOptOutThatTwilioAnswersWith() {
        TicklerDriver.Customer sibling = new TicklerDriver.Customer(
                TicklerDriver.Customer.next().contractId(), customer.email(), customer.phone());
        tickler.simulator.script(Fault.status(400).code(21610).to(customer.phone()));

        for (TicklerDriver.Customer each : List.of(customer, sibling)) {
            tickler.post(each.byBoth(Instant.now()));
            tickler.awaitStates(each, "email delivered", "sms skipped opted-out");
        }

        assertThat(tickler.simulator.callsTo(customer.phone())).hasSize(1);
    }

    @Test
    void rejectsAReceiptWithABadSignature() {
        tickler.post(customer.byBoth(Instant.now()));
        tickler.awaitStates(customer, "email delivered", "sms delivered");
        String bounce = ApiClient.JSON.writeValueAsString(
                List.of(sendGridEvent(tickler.awaitMessage(customer.email()), "bounce")));
        String statusPath = TwilioStatuses.STATUS_PATH + "?key="
                + tickler.awaitMessage(customer.phone()).key();

        assertThat(List.of(
                        webhooks.sendGrid(bounce, Simulator.sendGridSignature("1", "[]")),
                        webhooks.sendGrid(bounce, "not base64"),
                        webhooks.twilio(statusPath, Map.of("MessageStatus", "failed"), Map.of("MessageStatus", "sent"))
                                .statusCode()))
                .containsOnly(403);
        assertThat(tickler.states(customer)).containsExactly("email delivered", "sms delivered");
    }

    @Test
    void ignoresEventsForOtherMessages() {
        String unknownKey = "renewal-reminder:" + "0".repeat(32);

        assertThat(webhooks.sendGrid(
                        Map.of("event", "bounce"),
                        Map.of("event", 7, "idempotency_key", List.of()),
                        Map.of("event", "delivered", "idempotency_key", unknownKey),
                        "text"))
                .isEqualTo(200);
        assertThat(webhooks.twilio(TwilioStatuses.STATUS_PATH, Map.of("MessageStatus", "failed"))
                        .statusCode())
                .isEqualTo(204);
    }
}
