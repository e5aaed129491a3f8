package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.simulator.Fault;
import dev.tickler.systemtests.TicklerDriver.Customer;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OptOutIT {
    private static final String INBOUND = "/webhooks/twilio/inbound";

    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final Customer customer = Customer.next();
    private final WebhookClient webhooks = new WebhookClient(tickler.instance.url());

    @Test
    void stopHoldsBackTextsForEveryTenantUntilStart() {
        HttpResponse<String> answer = reply(text("Stop"));

        assertThat(answer.body()).isEqualTo("<Response/>");
        assertThat(answer.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/xml");
        assertThat(suppressions("other", customer.phone())).containsExactly("* opted-out");
        tickler.post(customer.byBoth(Instant.now()));
        tickler.awaitStates(customer, "email delivered", "sms skipped opted-out");
        assertThat(tickler.received(customer.phone())).isEmpty();

        reply(text("start"));
        tickler.post(customer.byBoth(Instant.now()));
        assertThat(tickler.awaitMessage(customer.phone()).text()).contains(customer.contractId());
    }

    @Test
    void startAlsoLiftsAnOptOutLearnedFromTwiliosError() {
        tickler.simulator.script(
                Fault.status(400).code(21610).to(customer.phone()).times(1));
        tickler.post(customer.byBoth(Instant.now()));
        tickler.awaitStates(customer, "email delivered", "sms skipped opted-out");
        assertThat(suppressions("acme", customer.phone())).containsExactly("acme opted-out");

        reply(text("START"));

        assertThat(suppressions("acme", customer.phone())).isEmpty();
    }

    @Test
    void aReplayedStartDoesNotUndoALaterStop() {
        Map<String, String> start = text("START");
        reply(start);
        reply(text("STOP"));

        assertThat(reply(start).statusCode()).isEqualTo(200);

        assertThat(suppressions("acme", customer.phone())).containsExactly("* opted-out");
    }

    @Test
    void anUnsignedStopOrAnOrdinaryReplyChangesNothing() {
        assertThat(AnonymousClient.post(
                                tickler.instance.url() + INBOUND,
                                AnonymousClient.FORM,
                                WebhookClient.encode(text("STOP")))
                        .statusCode())
                .isEqualTo(403);
        assertThat(reply(text("Who is this?")).statusCode()).isEqualTo(200);

        assertThat(suppressions("acme", customer.phone())).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"unsubscribe", "spamreport"})
    void sendGridsOptOutWithOurKeyCoversThatTenant(String event) {
        tickler.post(customer.byEmail(Instant.now()));
        String key = tickler.awaitMessage(customer.email()).key();

        report(Map.of("event", event, "email", customer.email(), "idempotency_key", key));

        assertThat(suppressions("acme", customer.email())).containsExactly("acme opted-out");
        assertThat(suppressions("other", customer.email())).isEmpty();
        tickler.awaitStates(customer, "email delivered");
    }

    @Test
    void ignoresAnUnsubscribeFromASendGridGroup() {
        report(Map.of("event", "group_unsubscribe", "email", customer.email()));

        assertThat(suppressions("acme", customer.email())).isEmpty();
    }

    @Test
    void sendGridsOptOutWithNoKeyCoversEveryTenantAndTakesAConfirmationToLift() {
        report(Map.of("event", "spamreport", "email", customer.email().toUpperCase(Locale.ROOT)));
        assertThat(suppressions("other", customer.email())).containsExactly("* opted-out");
        String path = "/v1/tenants/acme/suppressions/" + ApiClient.encode(customer.email());

        assertThat(tickler.api.send("DELETE", path, "").status()).isEqualTo(409);
        assertThat(tickler.api.send("DELETE", path + "?everyTenant=true", "").status())
                .isEqualTo(204);

        tickler.post(customer.byEmail(Instant.now()));
        tickler.awaitStates(customer, "email delivered");
    }

    @Test
    void anOperatorPagesThroughSuppressions() {
        String other = Customer.next().email();
        report(Map.of("event", "unsubscribe", "email", other));
        reply(text("STOP"));

        List<String> listed = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = tickler.api.get("/v1/tenants/other/suppressions?limit=1&cursor=" + cursor);
            page.path("items").forEach(item -> listed.add(item.path("address").asString()));
            cursor = page.path("next").stringValue(null);
        }

        assertThat(listed).contains(other, customer.phone()).doesNotHaveDuplicates();
        assertThat(AnonymousClient.get(tickler.instance.url() + "/v1/tenants/other/suppressions")
                        .statusCode())
                .isEqualTo(401);
    }

    private Map<String, String> text(String body) {
        return Map.of(
                "MessageSid", "SM" + UUID.randomUUID(), "From", customer.phone(), "To", "+12025550100", "Body", body);
    }

    private HttpResponse<String> reply(Map<String, String> form) {
        return webhooks.twilio(INBOUND, form);
    }

    private void report(Map<String, String> event) {
        assertThat(webhooks.sendGrid(event)).isEqualTo(200);
    }

    private List<String> suppressions(String tenant, String address) {
        return tickler.api
                .get("/v1/tenants/" + tenant + "/suppressions/" + ApiClient.encode(address))
                .path("items")
                .valueStream()
                .map(item -> item.path("tenantId").asString() + " "
                        + item.path("reason").asString())
                .toList();
    }
}
