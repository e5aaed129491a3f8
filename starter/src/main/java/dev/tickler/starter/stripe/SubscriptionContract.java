package dev.tickler.starter.stripe;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.config.Tenant;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.store.StripeSubscriptionRepository;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The contract event that is built from a subscription and its customer.
 *
 * @param event null if the contract is to stay as it is
 * @param obstacle why the subscription has to wait
 * @param until when to build it again, even with no new event from Stripe
 */
record SubscriptionContract(
        @Nullable JsonNode event,
        @Nullable String obstacle,
        @Nullable Instant until) {
    private static final String UNKNOWN = "the customer's address has not come from Stripe yet";
    private static final String UNREACHABLE =
            "the customer has no valid email address, nor a phone number with tickler_sms_consent";

    static SubscriptionContract of(StripeSubscriptionRepository.Due due, Tenant tenant, Instant now) {
        StripeObjectHistory<StripeSubscription> history =
                StripeObjectHistory.parse(due.history(), StripeSubscription.class);
        StripeSubscription subscription = history.current().orElseThrow();
        // The revision orders our own events within the second. A change of customer does not move the second, so it
        // cannot undo a later cancel that came by another way.
        ObjectNode event = JsonNodeFactory.instance
                .objectNode()
                .put("type", EventReader.CANCELLED)
                .put("occurredAt", history.asOf().plusNanos(due.revision()).toString())
                .put("tenantId", due.key().tenantId())
                .put("contractId", due.key().contractId());
        if (subscription.cycle() == null) {
            return new SubscriptionContract(withEventId(event), null, null);
        }
        StripeCustomer customer = StripeObjectHistory.parse(due.customer().history(), StripeCustomer.class)
                .current()
                .orElse(null);
        if (customer == null) {
            return new SubscriptionContract(null, UNKNOWN, null);
        }
        StripeMetadata metadata;
        try {
            metadata = StripeMetadata.of(subscription, customer);
        } catch (InvalidValueException e) {
            return new SubscriptionContract(null, e.getMessage(), null);
        }
        Recipient recipient = recipient(customer, metadata, tenant);
        Optional<String> address = Optional.ofNullable(recipient.email()).or(recipient::consentingPhone);
        if (address.isEmpty()) {
            // An address that was taken out of Stripe must get nothing more.
            return new SubscriptionContract(due.customer().hadAddress() ? withEventId(event) : null, UNREACHABLE, null);
        }
        ZoneId zone = requireNonNullElse(metadata.zone(), requireNonNullElse(tenant.timeZone(), ZoneId.of("UTC")));
        BillingCycle.Origin origin = subscription.cycle().origin(zone, now);
        event.put("type", EventReader.UPSERTED)
                .put("customer", requireNonNullElse(customer.name(), address.orElseThrow()))
                .put("renewalDate", origin.date().toString())
                .put("renewsEvery", Objects.toString(subscription.cycle().every(), null))
                .put("noticeDays", metadata.noticeDays())
                .put("policy", metadata.policy())
                .put("timeZone", zone.getId())
                .put(
                        "locale",
                        StripeJson.ifValid(customer.locale(), ValueParsers::locale)
                                .map(Locale::toLanguageTag)
                                .orElse(null));
        event.putArray("recipients")
                .addObject()
                .put("name", recipient.name())
                .put("email", recipient.email())
                .put("phone", recipient.phone())
                .put("smsConsent", recipient.smsConsent());
        StripeSubscription.Price price = subscription.price();
        if (price != null) {
            event.put("amount", price.amount().toPlainString())
                    .put("currency", price.currency().toString());
        }
        return new SubscriptionContract(withEventId(event), null, origin.until());
    }

    /** Stripe takes any text as a phone number, and a bad one must not stop the email. */
    private static Recipient recipient(StripeCustomer customer, StripeMetadata metadata, Tenant tenant) {
        String country =
                StripeJson.ifValid(customer.country(), ValueParsers::country).orElse(tenant.country());
        return new Recipient(
                customer.name(),
                StripeJson.ifValid(customer.email(), ValueParsers::email).orElse(null),
                StripeJson.ifValid(customer.phone(), text -> ValueParsers.phone(text, country))
                        .orElse(null),
                metadata.smsConsent());
    }

    /** The id is a hash of the content, so building the event twice gives a duplicate and never a conflict. */
    private static JsonNode withEventId(ObjectNode event) {
        return event.put("eventId", "stripe-" + Hashes.of(event.toString()));
    }
}
