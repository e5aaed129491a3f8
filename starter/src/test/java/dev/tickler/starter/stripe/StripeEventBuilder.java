package dev.tickler.starter.stripe;

import dev.tickler.domain.Hashes;
import dev.tickler.starter.intake.IntakeFixture;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Builds events in the shape that Stripe sends. */
final class StripeEventBuilder {
    /** 2027-10-01T12:00:00Z */
    static final long PERIOD_END = 1822392000;

    private static final JsonMapper JSON = JsonMapper.builder().build();
    private static final AtomicInteger IDS = new AtomicInteger();

    private final ObjectNode json = JSON.createObjectNode();

    private StripeEventBuilder(String type, int second, String object) {
        json.put("id", "evt_" + Hashes.of(Integer.toString(IDS.incrementAndGet())))
                .put("type", type)
                .put("created", IntakeFixture.START.minus(Duration.ofHours(1)).getEpochSecond() + second)
                .putObject("data")
                .set("object", JSON.readTree(object));
    }

    static StripeEventBuilder subscription(String verb, int second) {
        return new StripeEventBuilder("customer.subscription." + verb, second, """
                {"id": "sub_1", "customer": "cus_1", "status": "active", "currency": "usd", "metadata": {},
                 "cancel_at": null, "cancel_at_period_end": false, "discounts": [],
                 "items": {"has_more": false, "data": [{"quantity": 3, "current_period_end": %d,
                   "price": {"currency": "usd", "unit_amount": 2000, "recurring": {"interval": "year", "interval_count": 1}}}]}}
                """.formatted(PERIOD_END));
    }

    static StripeEventBuilder customer(String verb, int second, String email) {
        return new StripeEventBuilder("customer." + verb, second, """
                {"id": "cus_1", "name": "Example Logistics Ltd", "metadata": {}, "preferred_locales": []}""").with("/email", email);
    }

    static StripeEventBuilder invoice(int second, String email) {
        return new StripeEventBuilder("invoice.paid", second, "{\"customer\": \"cus_1\"}")
                .with("/customer_email", email);
    }

    StripeEventBuilder with(String pointer, Object value) {
        return set("/data/object" + pointer, value);
    }

    StripeEventBuilder withItem(String pointer, Object value) {
        return with("/items/data/0" + pointer, value);
    }

    StripeEventBuilder changing(String pointer, Object from, Object to) {
        return set("/data/previous_attributes" + pointer, from).with(pointer, to);
    }

    JsonNode object() {
        return json.at("/data/object");
    }

    StripeEvent parsed() {
        return StripeEvent.in(json, IntakeFixture.START).orElseThrow();
    }

    private StripeEventBuilder set(String pointer, Object value) {
        JsonPointer path = JsonPointer.compile(pointer);
        json.withObject(path.head()).set(path.last().getMatchingProperty(), JSON.valueToTree(value));
        return this;
    }
}
