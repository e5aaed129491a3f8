package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** One line of a subscription. Old API versions give it a plan, and newer ones a price as well. */
record SubscriptionItem(JsonNode json) {
    /** Stripe allows three years. */
    private static final int MAX_INTERVALS = 1100;

    /** Since API version 2025-03-31 it is here, and before that on the subscription. */
    Optional<Instant> periodEnd() {
        return StripeJson.time(json.path("current_period_end"), "current_period_end");
    }

    Optional<Period> interval() {
        int count = recurring().path("interval_count").intValue(1);
        if (count < 1 || count > MAX_INTERVALS) {
            throw new InvalidValueException("has an interval_count that is not from 1 to " + MAX_INTERVALS);
        }
        return StripeJson.text(recurring().path("interval")).map(unit -> switch (unit) {
            case "day" -> Period.ofDays(count);
            case "week" -> Period.ofWeeks(count);
            case "month" -> Period.ofMonths(count);
            case "year" -> Period.ofYears(count);
            default -> throw new InvalidValueException("has an interval that is not day, week, month or year");
        });
    }

    /** Roughly, to compare intervals. */
    long days() {
        return interval()
                .map(every -> every.toTotalMonths() * 30 + every.get(ChronoUnit.DAYS))
                .orElse(0L);
    }

    Optional<String> currency() {
        return StripeJson.text(price().path("currency"));
    }

    /** In the currency's smallest unit. A metered or tiered price has none that is known beforehand. */
    Optional<BigDecimal> charge() {
        if (recurring().path("usage_type").stringValue("").equals("metered")) {
            return Optional.empty();
        }
        String unit = hasPrice() ? "unit_amount" : "amount";
        return price().path(unit)
                .decimalValueOpt()
                .or(() -> StripeJson.ifValid(price().path(unit + "_decimal").stringValue(""), ValueParsers::amount))
                .map(each -> each.multiply(BigDecimal.valueOf(billedQuantity())));
    }

    private long billedQuantity() {
        long quantity = json.path("quantity").longValue(1);
        JsonNode packs = price().path(hasPrice() ? "transform_quantity" : "transform_usage");
        long size = Math.max(1, packs.path("divide_by").longValue(1));
        return packs.path("round").stringValue("").equals("up") ? Math.ceilDiv(quantity, size) : quantity / size;
    }

    private boolean hasPrice() {
        return json.hasNonNull("price");
    }

    private JsonNode price() {
        return json.path(hasPrice() ? "price" : "plan");
    }

    private JsonNode recurring() {
        return hasPrice() ? price().path("recurring") : price();
    }
}
