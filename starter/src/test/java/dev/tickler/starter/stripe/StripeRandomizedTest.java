package dev.tickler.starter.stripe;

import static dev.tickler.starter.stripe.StripeEventBuilder.subscription;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.RenewalDates;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import tools.jackson.databind.JsonNode;

class StripeRandomizedTest {
    /** Each change sets the quantity, where 0 stands for "set to cancel". Up to four share the last second. */
    @Property(seed = "1", tries = 300)
    void reachesStripesFinalStateInAnyOrderAndWithRepeats(
            @ForAll @Size(min = 1, max = 8) List<@IntRange(max = 2) Integer> changes,
            @ForAll @IntRange(min = 1, max = 4) int inLastSecond,
            @ForAll boolean deleted,
            @ForAll Random random) {
        List<StripeEventBuilder> events = new ArrayList<>(List.of(subscription("created", 0)));
        for (int i = 0; i < changes.size(); i++) {
            JsonNode before = events.getLast().object();
            int second = Math.max(0, Math.min(i + 1, changes.size() - inLastSecond));
            events.add(subscription("updated", second)
                    .changing("/cancel_at_period_end", before.path("cancel_at_period_end"), changes.get(i) == 0)
                    .changing(
                            "/items",
                            before.path("items"),
                            subscription("updated", 0)
                                    .withItem("/quantity", changes.get(i))
                                    .object()
                                    .path("items")));
        }
        StripeSubscription expected = deleted
                ? StripeSubscription.NOT_RENEWING
                : StripeSubscription.from(events.getLast().object());
        if (deleted) {
            events.add(subscription("deleted", random.nextInt(9)));
        }
        events.addAll(List.copyOf(events.subList(0, random.nextInt(events.size()))));
        Collections.shuffle(events, random);

        StripeObjectHistory<StripeSubscription> history = StripeObjectHistory.empty();
        for (StripeEventBuilder event : events) {
            history = StripeObjectHistory.parse(
                    history.with(event.parsed().subscription().version()).toJson(), StripeSubscription.class);
        }

        assertThat(history.current()).contains(expected);
    }

    @Property(seed = "2", tries = 500)
    void monthEndsDoNotDrift(
            @ForAll @IntRange(min = 1, max = 48) int month,
            @ForAll @IntRange(min = 27, max = 31) int day,
            @ForAll @IntRange(min = 1, max = 12) int months,
            @ForAll @IntRange(min = 1, max = 9) int term) {
        YearMonth first = YearMonth.of(2023, 1).plusMonths(month);
        OffsetDateTime anchor =
                first.atDay(Math.min(day, first.lengthOfMonth())).atTime(15, 0).atOffset(ZoneOffset.UTC);
        IntFunction<OffsetDateTime> renewal = n -> anchor.plusMonths((long) months * n);
        BillingCycle cycle = StripeSubscription.from(subscription("updated", 0)
                        .with("/billing_cycle_anchor", anchor.toEpochSecond())
                        .withItem("/current_period_end", renewal.apply(term).toEpochSecond())
                        .withItem("/price/recurring", Map.of("interval", "month", "interval_count", months))
                        .object())
                .cycle();
        ZoneId zone = ZoneId.of("America/Chicago");
        Instant now = renewal.apply(term - 1).plusDays(1).toInstant();

        RenewalDates renewals = new RenewalDates(cycle.origin(zone, now).date(), 0, cycle.every(), zone);

        assertThat(renewals.upcoming(now).limit(4).map(Renewal::date))
                .containsExactlyElementsOf(IntStream.range(term, term + 4)
                        .mapToObj(n -> renewal.apply(n).toLocalDate())
                        .toList());
    }
}
