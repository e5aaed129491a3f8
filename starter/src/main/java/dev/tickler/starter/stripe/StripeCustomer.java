package dev.tickler.starter.stripe;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What Tickler keeps of a Stripe customer, as Stripe has it. */
record StripeCustomer(
        @Nullable String name,
        @Nullable String email,
        @Nullable String phone,
        @Nullable String country,
        @Nullable String locale,
        Map<String, String> metadata) {
    static final StripeCustomer BLANK = new StripeCustomer(null, null, null, null, null, Map.of());

    static StripeCustomer from(JsonNode customer) {
        return read(customer, "", StripeJson.metadata(customer));
    }

    static StripeCustomer onInvoice(JsonNode invoice) {
        return read(invoice, "customer_", Map.of());
    }

    boolean hasAddress() {
        return email != null || phone != null;
    }

    private static StripeCustomer read(JsonNode object, String prefix, Map<String, String> metadata) {
        return new StripeCustomer(
                StripeJson.text(object.path(prefix + "name")).orElse(null),
                StripeJson.text(object.path(prefix + "email")).orElse(null),
                StripeJson.text(object.path(prefix + "phone")).orElse(null),
                StripeJson.text(object.path(prefix + "address").path("country")).orElse(null),
                StripeJson.text(object.path("preferred_locales").path(0)).orElse(null),
                metadata);
    }
}
