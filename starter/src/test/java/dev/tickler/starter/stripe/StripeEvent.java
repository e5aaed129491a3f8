package dev.tickler.starter.stripe;

import dev.tickler.domain.Hashes;
import dev.tickler.starter.intake.FrontDesk;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.core.JsonPointer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Builds events in the shape that Stripe sends. */
final class StripeEvent {
    /** 2027-10-01T12:00:00Z */
    static final long PERIOD_END = 1822392000;

    private static final JsonMapper JSON = JsonMapper.builder().build();
    private static final AtomicInteger IDS = new AtomicInteger();

    private final ObjectNode json = JSON.createObjectNode();

    private StripeEvent(String type, int second, String object) {
        json.put("id", "evt_" + Hashes.of(Integer.toString(IDS.incrementAndGet())))
                .put("type", type)
                .put("created", FrontDesk.START.minus(Duration.ofHours(1)).getEpochSecond() + second)
                .putObject("data")
                .set("object", JSON.readTree(object));
    }

    static StripeEvent subscription(String verb, int second) {
        return new StripeEvent("customer.subscription." + verb, second, """
                {"id": "sub_1", "customer": "cus_1", "status": "active", "currency": "usd", "metadata": {},
                 "cancel_at": null, "cancel_at_period_end": false, "discounts": [],
                 "items": {"has_more": false, "data": [{"quantity": 3, "current_period_end": %d,
                   "price": {"currency": "usd", "unit_amount": 2000, "recurring": {"interval": "year", "interval_count": 1}}}]}}
                """.formatted(PERIOD_END));
    }

    static StripeEvent customer(String verb, int second, String email) {
        return new StripeEvent("customer." + verb, second, """
                {"id": "cus_1", "name": "Example Logistics Ltd", "metadata": {}, "preferred_locales": []}""").with("/email", email);
    }

    static StripeEvent invoice(int second, String email) {
        return new StripeEvent("invoice.paid", second, "{\"customer\": \"cus_1\"}").with("/customer_email", email);
    }

    StripeEvent with(String pointer, Object value) {
        return set("/data/object" + pointer, value);
    }

    StripeEvent withItem(String pointer, Object value) {
        return with("/items/data/0" + pointer, value);
    }

    StripeEvent changing(String pointer, Object from, Object to) {
        return set("/data/previous_attributes" + pointer, from).with(pointer, to);
    }

    JsonNode object() {
        return json.at("/data/object");
    }

    News news() {
        return News.in(json, FrontDesk.START).orElseThrow();
    }

    private StripeEvent set(String pointer, Object value) {
        JsonPointer path = JsonPointer.compile(pointer);
        json.withObject(path.head()).set(path.last().getMatchingProperty(), JSON.valueToTree(value));
        return this;
    }
}
