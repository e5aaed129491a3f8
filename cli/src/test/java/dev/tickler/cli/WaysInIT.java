package dev.tickler.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.sqs.SqsQueue;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Stripe and the events queue, from the outside. */
class WaysInIT {
    private static final String PERIOD_END = "\"current_period_end\": 1822348800,";

    private final Installed tickler = Installed.shared();

    @Test
    void remindsOfAContractFromTheQueue() {
        Driver.Customer customer = Driver.Customer.next();
        try (SqsQueue queue = SqsQueue.named("TICKLER_SQS_EVENTS_URL", tickler.stack.settings())
                .orElseThrow()) {
            queue.client()
                    .sendMessage(request -> request.queueUrl(queue.url())
                            .messageBody(customer.byEmail(Instant.now()).json().toString()));
        }

        tickler.awaitMessage(customer.email());

        assertThat(tickler.received(customer.email())).hasSize(1);
    }

    @Test
    void findsStripesPeriodEndInEitherPlaceAndNeverMakesOneUp() throws Exception {
        assertThat(post("acme", Installed.STRIPE_SECRET, subscription("sub_new", "", PERIOD_END))
                        .statusCode())
                .isEqualTo(200);
        assertThat(post("acme", Installed.STRIPE_SECRET, subscription("sub_old", PERIOD_END, ""))
                        .statusCode())
                .isEqualTo(200);
        HttpResponse<String> refusal = post("acme", Installed.STRIPE_SECRET, subscription("sub_none", "", ""));
        assertThat(refusal.statusCode()).isEqualTo(400);
        assertThat(refusal.body()).contains("has no current_period_end");

        JsonNode page = tickler.api.get("/v1/tenants/acme/stripe/waiting?limit=1");
        assertThat(page.findValuesAsString("subscriptionId")).containsExactly("sub_new");
        assertThat(waitingAfter(page.path("next").asString())).containsExactly("sub_old");

        post(
                "acme",
                Installed.STRIPE_SECRET,
                event("customer.updated", "{\"id\": \"cus_1\", \"email\": \"stripe@example.com\"}"));

        assertThat(waitingAfter("")).isEmpty();
        // The view shows the upcoming renewal, so these have no interval that would move it on in time.
        assertThat(List.of("sub_new", "sub_old"))
                .allSatisfy(id -> assertThat(
                                tickler.contract(id).path("renewalDate").asString())
                        .isEqualTo("2027-10-01"));
        assertThat(tickler.api
                        .send("GET", "/v1/tenants/acme/contracts/sub_none", "")
                        .status())
                .isEqualTo(404);
    }

    @Test
    void hearsOnlyWhatStripeSigned() throws Exception {
        String unrelated = event("charge.succeeded", "{}");

        assertThat(post("acme", Installed.STRIPE_SECRET, unrelated).body()).contains("ignored");
        assertThat(post("acme", "another secret", unrelated).statusCode()).isEqualTo(403);
        assertThat(post("globex", Installed.STRIPE_SECRET, unrelated).body())
                .contains("Neither STRIPE_WEBHOOK_SECRET_GLOBEX nor");
    }

    private List<String> waitingAfter(String cursor) {
        return tickler.api
                .get("/v1/tenants/acme/stripe/waiting?cursor=" + cursor)
                .findValuesAsString("subscriptionId");
    }

    private static String subscription(String id, String atTheTop, String onTheItem) {
        return event("customer.subscription.created", """
                {%s "id": "%s", "customer": "cus_1", "status": "active", "items": {"data": [{%s "quantity": 1}]}}""".formatted(atTheTop, id, onTheItem));
    }

    private static String event(String type, String object) {
        return """
                {"id": "evt_%s", "type": "%s", "created": %d, "data": {"object": %s}}""".formatted(UUID.randomUUID(), type, Instant.now().getEpochSecond(), object);
    }

    private HttpResponse<String> post(String tenant, String secret, String body) throws Exception {
        long time = Instant.now().getEpochSecond();
        Mac mac = Mac.getInstance("HmacSHA256");
        mac.init(new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256"));
        String signature = HexFormat.of().formatHex(mac.doFinal((time + "." + body).getBytes(UTF_8)));
        try (HttpClient http = HttpClient.newHttpClient()) {
            return http.send(
                    HttpRequest.newBuilder(tickler.stack.url().resolve("/webhooks/stripe/" + tenant))
                            .header("Stripe-Signature", "t=" + time + ",v1=" + signature)
                            .POST(HttpRequest.BodyPublishers.ofString(body))
                            .build(),
                    HttpResponse.BodyHandlers.ofString());
        }
    }
}
