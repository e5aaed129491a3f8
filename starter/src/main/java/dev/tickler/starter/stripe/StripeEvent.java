package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.starter.stripe.StripeObjectHistory.Kind;
import dev.tickler.starter.stripe.StripeObjectHistory.Version;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What one Stripe event says about a customer, about a subscription of theirs, or about both. */
record StripeEvent(
        String customerId,
        @Nullable Version<StripeCustomer> customer,
        @Nullable OfSubscription subscription) {
    private static final Pattern RELEVANT_TYPES =
            Pattern.compile("customer\\.(subscription\\.\\w+|created|updated|deleted)");

    /** An event dated in the future would override every real one. */
    private static final Duration CLOCK_TOLERANCE = Duration.ofDays(1);

    record OfSubscription(String id, Version<StripeSubscription> version) {}

    /**
     * Empty for an event that is of no interest. Throws an {@link InvalidValueException} for one that cannot be
     * understood.
     */
    static Optional<StripeEvent> in(JsonNode json, Instant now) {
        String type = StripeJson.text(json.path("type")).orElseThrow(() -> new InvalidValueException("has no type"));
        JsonNode object = json.at("/data/object");
        boolean invoice = type.startsWith("invoice.")
                && object.hasNonNull("customer")
                && StripeCustomer.onInvoice(object).hasAddress();
        if (!invoice && !RELEVANT_TYPES.matcher(type).matches()) {
            return Optional.empty();
        }
        Instant at = StripeJson.time(json.path("created"), "created")
                .orElseThrow(() -> new InvalidValueException("has no created time"));
        if (at.isAfter(now.plus(CLOCK_TOLERANCE))) {
            throw new InvalidValueException("was created more than a day in the future");
        }
        Event event =
                new Event(StripeJson.id(json.path("id"), "id"), type, at, object, json.at("/data/previous_attributes"));
        return Optional.of(
                invoice
                        ? event.ofInvoice()
                        : type.contains(".subscription.") ? event.ofSubscription() : event.ofCustomer());
    }

    /** A fetched customer is dated before every event. Any later change has an event, so no clocks are compared. */
    static StripeEvent fetched(String customerId, JsonNode customer) {
        return new StripeEvent(
                customerId,
                new Version<>("fetched", Instant.EPOCH, Kind.CREATED, null, StripeCustomer.from(customer)),
                null);
    }

    private record Event(String id, String type, Instant at, JsonNode object, JsonNode previous) {
        StripeEvent ofCustomer() {
            Version<StripeCustomer> version = type.endsWith(".deleted")
                    ? stating(Kind.FINAL, StripeCustomer.BLANK)
                    : change(Kind.CHANGED, StripeCustomer::from);
            return new StripeEvent(StripeJson.id(object.path("id"), "customer id"), version, null);
        }

        StripeEvent ofInvoice() {
            return new StripeEvent(customerId(), stating(Kind.HEARSAY, StripeCustomer.onInvoice(object)), null);
        }

        StripeEvent ofSubscription() {
            Version<StripeSubscription> version = type.endsWith(".deleted") || StripeSubscription.isOver(object)
                    ? stating(Kind.FINAL, StripeSubscription.NOT_RENEWING)
                    : change(
                            StripeSubscription.from(object).cycle() == null ? Kind.STOPPED : Kind.CHANGED,
                            StripeSubscription::from);
            JsonNode expanded = object.path("customer");
            return new StripeEvent(
                    customerId(),
                    expanded.has("email") ? stating(Kind.CHANGED, StripeCustomer.from(expanded)) : null,
                    new OfSubscription(StripeJson.id(object.path("id"), "subscription id"), version));
        }

        private String customerId() {
            JsonNode customer = object.path("customer");
            return StripeJson.id(customer.isObject() ? customer.path("id") : customer, "customer id");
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
            } catch (InvalidValueException e) {
                // The previous state only breaks ties, so an unreadable one is no reason to refuse the event.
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
