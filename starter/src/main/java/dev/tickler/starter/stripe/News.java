package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.BadValue;
import dev.tickler.starter.stripe.History.Kind;
import dev.tickler.starter.stripe.History.Version;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What one Stripe event says about a customer, about a subscription of theirs, or about both. */
record News(
        String customerId,
        @Nullable Version<Customer> customer,
        @Nullable OfSubscription subscription) {
    private static final Pattern CONCERNS_US =
            Pattern.compile("customer\\.(subscription\\.\\w+|created|updated|deleted)");

    /** As for any event: one from the future would outrank every true one. */
    private static final Duration CLOCK_TOLERANCE = Duration.ofDays(1);

    record OfSubscription(String id, Version<Subscription> version) {}

    /** Empty for an event that is of no interest. Throws a {@link BadValue} for one that cannot be understood. */
    static Optional<News> in(JsonNode json, Instant now) {
        String type = Parts.text(json.path("type")).orElseThrow(() -> new BadValue("has no type"));
        JsonNode object = json.at("/data/object");
        boolean invoice = type.startsWith("invoice.")
                && object.hasNonNull("customer")
                && Customer.onInvoice(object).hasAddress();
        if (!invoice && !CONCERNS_US.matcher(type).matches()) {
            return Optional.empty();
        }
        Instant at = Parts.time(json.path("created"), "created").orElseThrow(() -> new BadValue("has no created time"));
        if (at.isAfter(now.plus(CLOCK_TOLERANCE))) {
            throw new BadValue("was created more than a day in the future");
        }
        Event event =
                new Event(Parts.id(json.path("id"), "id"), type, at, object, json.at("/data/previous_attributes"));
        return Optional.of(
                invoice
                        ? event.ofInvoice()
                        : type.contains(".subscription.") ? event.ofSubscription() : event.ofCustomer());
    }

    /** Dated before every event. Whichever comes, any later change has an event too, so no clocks are compared. */
    static News fetched(String customerId, JsonNode customer) {
        return new News(
                customerId, new Version<>("fetched", Instant.EPOCH, Kind.CREATED, null, Customer.from(customer)), null);
    }

    private record Event(String id, String type, Instant at, JsonNode object, JsonNode previous) {
        News ofCustomer() {
            Version<Customer> version = type.endsWith(".deleted")
                    ? stating(Kind.FINAL, Customer.BLANK)
                    : change(Kind.CHANGED, Customer::from);
            return new News(Parts.id(object.path("id"), "customer id"), version, null);
        }

        News ofInvoice() {
            return new News(customerId(), stating(Kind.HEARSAY, Customer.onInvoice(object)), null);
        }

        News ofSubscription() {
            Version<Subscription> version = type.endsWith(".deleted") || Subscription.isOver(object)
                    ? stating(Kind.FINAL, Subscription.NOT_RENEWING)
                    : change(
                            Subscription.from(object).cycle() == null ? Kind.STOPPED : Kind.CHANGED,
                            Subscription::from);
            JsonNode expanded = object.path("customer");
            return new News(
                    customerId(),
                    expanded.has("email") ? stating(Kind.CHANGED, Customer.from(expanded)) : null,
                    new OfSubscription(Parts.id(object.path("id"), "subscription id"), version));
        }

        private String customerId() {
            JsonNode customer = object.path("customer");
            return Parts.id(customer.isObject() ? customer.path("id") : customer, "customer id");
        }

        private <T> Version<T> stating(Kind kind, T state) {
            return new Version<>(id, at, kind, null, state);
        }

        private <T> Version<T> change(Kind kind, Function<JsonNode, T> reader) {
            T after = reader.apply(object);
            try {
                return previous.isObject()
                        ? new Version<>(id, at, kind, reader.apply(undo(object, previous)), after)
                        : stating(type.endsWith(".created") ? Kind.CREATED : kind, after);
            } catch (BadValue e) {
                // The state before only breaks ties, and is no reason to refuse the state after.
                return stating(kind, after);
            }
        }

        /** Stripe lists the old values of only those keys that changed, at any depth. */
        private static JsonNode undo(JsonNode now, JsonNode old) {
            if (!(now instanceof ObjectNode whole) || !old.isObject()) {
                return old;
            }
            ObjectNode before = whole.objectNode().setAll(whole);
            old.forEachEntry((key, value) -> before.set(key, undo(whole.path(key), value)));
            return before;
        }
    }
}
