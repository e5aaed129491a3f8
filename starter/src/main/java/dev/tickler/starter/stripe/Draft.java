package dev.tickler.starter.stripe;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.config.Tenant;
import dev.tickler.intake.fields.BadValue;
import dev.tickler.intake.fields.Values;
import dev.tickler.store.StripeSubscriptions;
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
 * The contract event that a subscription and its customer add up to.
 *
 * @param event null if the contract is to stay as it is
 * @param obstacle why the subscription has to wait
 * @param until when to draft it again, even with no news
 */
record Draft(
        @Nullable JsonNode event,
        @Nullable String obstacle,
        @Nullable Instant until) {
    private static final String UNKNOWN = "the customer's address has not come from Stripe yet";
    private static final String UNREACHABLE =
            "the customer has no valid email address, nor a phone number with tickler_sms_consent";

    static Draft of(StripeSubscriptions.Due due, Tenant tenant, Instant now) {
        History<Subscription> history = History.parse(due.history(), Subscription.class);
        Subscription subscription = history.current().orElseThrow();
        // The revision orders our own events within the second. A change of customer does not move the second, so it
        // cannot undo a later cancel that came by another way.
        ObjectNode event = JsonNodeFactory.instance
                .objectNode()
                .put("type", EventReader.CANCELLED)
                .put("occurredAt", history.asOf().plusNanos(due.revision()).toString())
                .put("tenantId", due.key().tenantId())
                .put("contractId", due.key().contractId());
        if (subscription.cycle() == null) {
            return new Draft(named(event), null, null);
        }
        Customer customer = History.parse(due.customer().history(), Customer.class)
                .current()
                .orElse(null);
        if (customer == null) {
            return new Draft(null, UNKNOWN, null);
        }
        Metadata metadata;
        try {
            metadata = Metadata.of(subscription, customer);
        } catch (BadValue e) {
            return new Draft(null, e.getMessage(), null);
        }
        Recipient recipient = recipient(customer, metadata, tenant);
        Optional<String> address = Optional.ofNullable(recipient.email()).or(recipient::consentingPhone);
        if (address.isEmpty()) {
            // An address that was taken out of Stripe must get nothing more.
            return new Draft(due.customer().hadAddress() ? named(event) : null, UNREACHABLE, null);
        }
        ZoneId zone = requireNonNullElse(metadata.zone(), requireNonNullElse(tenant.timeZone(), ZoneId.of("UTC")));
        Cycle.Origin origin = subscription.cycle().origin(zone, now);
        event.put("type", EventReader.UPSERTED)
                .put("customer", requireNonNullElse(customer.name(), address.orElseThrow()))
                .put("renewalDate", origin.date().toString())
                .put("renewsEvery", Objects.toString(subscription.cycle().every(), null))
                .put("noticeDays", metadata.noticeDays())
                .put("policy", metadata.policy())
                .put("timeZone", zone.getId())
                .put(
                        "locale",
                        Parts.ifValid(customer.locale(), Values::locale)
                                .map(Locale::toLanguageTag)
                                .orElse(null));
        event.putArray("recipients")
                .addObject()
                .put("name", recipient.name())
                .put("email", recipient.email())
                .put("phone", recipient.phone())
                .put("smsConsent", recipient.smsConsent());
        Money price = subscription.price();
        if (price != null) {
            event.put("amount", price.amount().toPlainString())
                    .put("currency", Objects.toString(price.currency(), null));
        }
        return new Draft(named(event), null, origin.until());
    }

    /** Stripe takes any text as a phone number, and a bad one must not cost the email. */
    private static Recipient recipient(Customer customer, Metadata metadata, Tenant tenant) {
        String country = Parts.ifValid(customer.country(), Values::country).orElse(tenant.country());
        return new Recipient(
                customer.name(),
                Parts.ifValid(customer.email(), Values::email).orElse(null),
                Parts.ifValid(customer.phone(), text -> Values.phone(text, country))
                        .orElse(null),
                metadata.smsConsent());
    }

    /** Named by its content, so drafting it twice gives a repeat and never a conflict. */
    private static JsonNode named(ObjectNode event) {
        return event.put("eventId", "stripe-" + Hashes.of(event.toString()));
    }
}
