package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.InvalidValueException;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What Tickler keeps of a Stripe subscription.
 *
 * @param cycle null if it is not going to renew
 */
record StripeSubscription(
        @Nullable BillingCycle cycle, @Nullable Price price, Map<String, String> metadata) {
    record Price(BigDecimal amount, Currency currency) {}

    static final StripeSubscription NOT_RENEWING = new StripeSubscription(null, null, Map.of());

    /** Throws an {@link InvalidValueException} if it renews and does not say when. */
    static StripeSubscription from(JsonNode subscription) {
        if (!isInForce(subscription)
                || subscription.path("cancel_at_period_end").booleanValue(false)) {
            return NOT_RENEWING;
        }
        List<SubscriptionItem> items = subscription
                .at("/items/data")
                .valueStream()
                .map(SubscriptionItem::new)
                .toList();
        // With a yearly licence and monthly usage, the customer needs reminding of the yearly renewal.
        SubscriptionItem longest = items.stream()
                .max(Comparator.comparingLong(SubscriptionItem::days))
                .orElse(new SubscriptionItem(subscription));
        Instant end = longest.periodEnd()
                .or(() -> new SubscriptionItem(subscription).periodEnd())
                .orElseThrow(
                        () -> new InvalidValueException(
                                "has no current_period_end, on the subscription or on its items, so the renewal date is unknown"));
        BillingCycle cycle = new BillingCycle(end, longest.interval().orElse(null), anchorDay(subscription, end));
        return StripeJson.time(subscription.path("cancel_at"), "cancel_at")
                .map(cycle::cancelledAt)
                .orElse(Optional.of(cycle))
                .map(renewing -> new StripeSubscription(
                        renewing,
                        SubscriptionAmount.total(
                                        subscription,
                                        items.stream()
                                                .filter(item -> item.days() == longest.days())
                                                .toList())
                                .orElse(null),
                        StripeJson.metadata(subscription)))
                .orElse(NOT_RENEWING);
    }

    static boolean isOver(JsonNode subscription) {
        return Set.of("canceled", "incomplete_expired")
                .contains(subscription.path("status").stringValue(""));
    }

    private static boolean isInForce(JsonNode subscription) {
        return switch (subscription.path("status").stringValue("")) {
            case "active", "trialing", "past_due" -> true;
            case "incomplete", "incomplete_expired", "unpaid", "paused", "canceled" -> false;
            default -> throw new InvalidValueException("has a subscription status that Tickler does not know");
        };
    }

    /** A period that ends on a month's last day can belong to a later day of the month, such as the 31st. */
    private static int anchorDay(JsonNode subscription, Instant periodEnd) {
        LocalDate end = LocalDate.ofInstant(periodEnd, ZoneOffset.UTC);
        if (end.getDayOfMonth() < end.lengthOfMonth()) {
            return end.getDayOfMonth();
        }
        Instant anchor = StripeJson.time(subscription.path("billing_cycle_anchor"), "billing_cycle_anchor")
                .orElse(periodEnd);
        int day = subscription
                .at("/billing_cycle_anchor_config/day_of_month")
                .intValue(anchor.atOffset(ZoneOffset.UTC).getDayOfMonth());
        return Math.max(day, end.getDayOfMonth());
    }
}
