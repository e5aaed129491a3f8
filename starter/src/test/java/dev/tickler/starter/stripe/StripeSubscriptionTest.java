package dev.tickler.starter.stripe;

import static dev.tickler.starter.stripe.StripeEventBuilder.PERIOD_END;
import static dev.tickler.starter.stripe.StripeEventBuilder.subscription;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.intake.fields.InvalidValueException;
import java.time.Duration;
import java.time.Period;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class StripeSubscriptionTest {
    private final StripeEventBuilder event = subscription("updated", 0);

    @ParameterizedTest
    @CsvSource({
        "active,true",
        "trialing,true",
        "past_due,true",
        "incomplete,false",
        "incomplete_expired,false",
        "unpaid,false",
        "paused,false",
        "canceled,false"
    })
    void renewsOnlyWhileInForce(String status, boolean renews) {
        assertThat(read(event.with("/status", status)).cycle() != null).isEqualTo(renews);
    }

    @Test
    void aCancelDateEndsTheRenewalsFromThatDateOn() {
        long year = Duration.ofDays(366).toSeconds();
        assertThat(read(event.with("/cancel_at", PERIOD_END)).cycle()).isNull();
        assertThat(read(event.with("/cancel_at", PERIOD_END + year)).cycle().every())
                .isNull();
        assertThat(read(event.with("/cancel_at", PERIOD_END + year + 1)).cycle().every())
                .isEqualTo(Period.ofYears(1));
    }

    @ParameterizedTest
    @CsvSource({"usd,60.00", "jpy,6000", "kwd,6.000", "isk,60.00", "mga,6000"})
    void countsInStripesUnits(String currency, String amount) {
        assertThat(read(event.with("/currency", currency).withItem("/price/currency", currency))
                        .price()
                        .amount())
                .isEqualTo(amount);
    }

    @Test
    void givesNoAmountThatMayBeWrong() {
        assertThat(List.of(
                        subscription("updated", 0).with("/discounts", List.of("di_1")),
                        subscription("updated", 0).with("/currency", "eur"),
                        subscription("updated", 0).withItem("/price/unit_amount", null),
                        subscription("updated", 0).withItem("/price/recurring/usage_type", "metered")))
                .allSatisfy(unsure -> assertThat(read(unsure).price()).isNull());
    }

    @Test
    void readsThePlanOfAnOldApiVersion() {
        StripeSubscription old = read(event.with("/current_period_end", PERIOD_END)
                .with(
                        "/items/data",
                        List.of(Map.of(
                                "quantity",
                                2,
                                "plan",
                                Map.of("amount", 950, "currency", "usd", "interval", "month", "interval_count", 3)))));

        assertThat(old.cycle().every()).isEqualTo(Period.ofMonths(3));
        assertThat(old.price().amount()).isEqualTo("19.00");
    }

    @Test
    void followsTheLongestOfMixedIntervals() {
        JsonNode monthly = subscription("updated", 0)
                .withItem("/price/recurring/interval", "month")
                .withItem("/current_period_end", PERIOD_END - 9_000_000)
                .object()
                .at("/items/data/0");
        StripeSubscription yearly = read(event);

        assertThat(read(event.with(
                        "/items/data", List.of(monthly, event.object().at("/items/data/0")))))
                .isEqualTo(yearly);
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, -5, 1822348800000L})
    void refusesAPeriodEndThatIsNoDate(long end) {
        assertThatThrownBy(() -> read(event.withItem("/current_period_end", end)))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContaining("current_period_end");
    }

    private static StripeSubscription read(StripeEventBuilder event) {
        return StripeSubscription.from(event.object());
    }
}
