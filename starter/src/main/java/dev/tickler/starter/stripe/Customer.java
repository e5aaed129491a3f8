package dev.tickler.starter.stripe;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What Tickler keeps of a Stripe customer, as Stripe has it. */
record Customer(
        @Nullable String name,
        @Nullable String email,
        @Nullable String phone,
        @Nullable String country,
        @Nullable String locale,
        Map<String, String> metadata) {
    static final Customer BLANK = new Customer(null, null, null, null, null, Map.of());

    static Customer from(JsonNode customer) {
        return read(customer, "", Parts.metadata(customer));
    }

    static Customer onInvoice(JsonNode invoice) {
        return read(invoice, "customer_", Map.of());
    }

    boolean hasAddress() {
        return email != null || phone != null;
    }

    private static Customer read(JsonNode object, String prefix, Map<String, String> metadata) {
        return new Customer(
                Parts.text(object.path(prefix + "name")).orElse(null),
                Parts.text(object.path(prefix + "email")).orElse(null),
                Parts.text(object.path(prefix + "phone")).orElse(null),
                Parts.text(object.path(prefix + "address").path("country")).orElse(null),
                Parts.text(object.path("preferred_locales").path(0)).orElse(null),
                metadata);
    }
}
