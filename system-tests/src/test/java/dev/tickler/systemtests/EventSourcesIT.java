package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Tests events that come from Stripe and from the SQS queue. */
class EventSourcesIT {
    private static final String PERIOD_END = "\"current_period_end\": 1822348800,";

    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final WebhookClient webhooks = new WebhookClient(tickler.instance.url());

    @Test
    void remindsOfAContractFromTheQueue() {
        TicklerDriver.Customer customer = TicklerDriver.Customer.next();
        try (SqsQueue queue = tickler.instance
                .settings()
                .bind(SqsProperties.class)
                .openEventsQueue()
                .orElseThrow()) {
            queue.client()
                    .sendMessage(request -> request.queueUrl(queue.url())
                            .messageBody(customer.byEmail(Instant.now()).json().toString()));
        }

        tickler.awaitMessage(customer.email());

        assertThat(tickler.received(customer.email())).hasSize(1);
    }

    @Test
    void readsStripesPeriodEndFromTheSubscriptionOrItsItemAndRequiresIt() {
        assertThat(subscribe("sub_new", "", PERIOD_END).statusCode()).isEqualTo(200);
        assertThat(subscribe("sub_old", PERIOD_END, "").statusCode()).isEqualTo(200);
        HttpResponse<String> refusal = subscribe("sub_none", "", "");
        assertThat(refusal.statusCode()).isEqualTo(400);
        assertThat(refusal.body()).contains("has no current_period_end");

        JsonNode page = tickler.api.get("/v1/tenants/acme/stripe/waiting?limit=1");
        assertThat(page.findValuesAsString("subscriptionId")).containsExactly("sub_new");
        assertThat(waitingAfter(page.path("next").asString())).containsExactly("sub_old");

        webhooks.stripe("customer.updated", "{\"id\": \"cus_1\", \"email\": \"stripe@example.com\"}");

        assertThat(waitingAfter("")).isEmpty();
        // The API shows the upcoming renewal. These subscriptions do not recur, so their date never rolls forward.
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
    void acceptsOnlyEventsThatStripeSigned() {
        assertThat(webhooks.stripe("acme", EmbeddedTickler.STRIPE_SECRET, "charge.succeeded", "{}")
                        .body())
                .contains("ignored");
        assertThat(webhooks.stripe("acme", "another secret", "charge.succeeded", "{}")
                        .statusCode())
                .isEqualTo(403);
        assertThat(webhooks.stripe("globex", EmbeddedTickler.STRIPE_SECRET, "charge.succeeded", "{}")
                        .body())
                .contains("Neither STRIPE_WEBHOOK_SECRET_GLOBEX nor");
    }

    private List<String> waitingAfter(String cursor) {
        return tickler.api
                .get("/v1/tenants/acme/stripe/waiting?cursor=" + cursor)
                .findValuesAsString("subscriptionId");
    }

    private HttpResponse<String> subscribe(String id, String atTheTop, String onTheItem) {
        return webhooks.stripe("customer.subscription.created", """
     {%s "id": "%s", "customer": "cus_1", "status": "active", "items": {"data": [{%s "quantity": 1}]}}""".formatted(atTheTop, id, onTheItem));
    }
}
