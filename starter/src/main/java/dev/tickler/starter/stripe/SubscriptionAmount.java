package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.ValueParsers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Adds up a subscription's items. A reminder with no amount is better than one with the wrong amount. */
final class SubscriptionAmount {
    /** Stripe's own lists. They differ from ISO 4217: it counts ISK and UGX in hundredths, and MGA in whole units. */
    private static final Set<String> NO_DECIMALS = Set.of(
            "BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA", "PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF");

    private static final Set<String> THREE_DECIMALS = Set.of("BHD", "JOD", "KWD", "OMR", "TND");

    private SubscriptionAmount() {}

    static Optional<StripeSubscription.Price> total(JsonNode subscription, List<SubscriptionItem> items) {
        if (items.isEmpty() || subscription.at("/items/has_more").booleanValue(false) || isDiscounted(subscription)) {
            return Optional.empty();
        }
        // A price with several currencies shows only its first, which need not be the one that is charged.
        Optional<String> currency =
                StripeJson.text(subscription.path("currency")).or(items.getFirst()::currency);
        if (items.stream()
                .anyMatch(item -> item.charge().isEmpty()
                        || isDiscounted(item.json())
                        || !item.currency().equals(currency))) {
            return Optional.empty();
        }
        BigDecimal units =
                items.stream().flatMap(item -> item.charge().stream()).reduce(BigDecimal.ZERO, BigDecimal::add);
        return StripeJson.ifValid(currency.orElse(null), ValueParsers::currency)
                .map(known -> new StripeSubscription.Price(
                        units.setScale(0, RoundingMode.HALF_UP).movePointLeft(decimalsOf(known.getCurrencyCode())),
                        known));
    }

    private static boolean isDiscounted(JsonNode object) {
        return object.hasNonNull("discount") || !object.path("discounts").isEmpty();
    }

    private static int decimalsOf(String code) {
        return NO_DECIMALS.contains(code) ? 0 : THREE_DECIMALS.contains(code) ? 3 : 2;
    }
}
