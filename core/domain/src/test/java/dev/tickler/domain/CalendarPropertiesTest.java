package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Reminder;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;

@PropertyDefaults(tries = 300)
class CalendarPropertiesTest {
    private static final Instant START = SampleContract.at("2027-01-01T00:00Z");

    @Provide
    Arbitrary<SampleContract> contracts() {
        Arbitrary<LocalDate> dates = Arbitraries.oneOf(
                Arbitraries.integers().between(-800, 800).map(LocalDate.parse("2027-01-01")::plusDays),
                Arbitraries.of("2024-02-29", "2028-02-29", "2026-08-31", "2027-03-14", "2027-10-31")
                        .map(LocalDate::parse));
        Arbitrary<List<Integer>> steps =
                Arbitraries.integers().between(0, 120).list().ofMaxSize(5);
        Arbitrary<Policy> policies = Combinators.combine(
                        steps, steps, Arbitraries.integers().between(0, 41), Arbitraries.of(true, false))
                .as((email, sms, halfHours, businessDays) -> new Policy(
                        email, sms, LocalTime.MIDNIGHT.plusMinutes(30L * halfHours), businessDays, List.of(), null));
        return Combinators.combine(
                        dates,
                        Arbitraries.of(new TreeSet<>(ZoneId.getAvailableZoneIds())),
                        Arbitraries.of("P1M", "P3M", "P1Y", "P2W"),
                        Arbitraries.integers().between(0, 90),
                        policies)
                .as((date, zone, term, notice, policy) -> contract()
                        .renewing(date.toString())
                        .in(zone)
                        .every(term)
                        .notice(notice)
                        .under(policy));
    }

    @Property(seed = "1")
    void everyReminderFallsWhereThePolicyAllows(@ForAll("contracts") SampleContract sample) {
        Policy policy = sample.terms().policy();
        for (Reminder reminder : forecast(sample)) {
            ZonedDateTime local = reminder.plan().dueAt().atZone(sample.terms().timeZone());
            assertThat(reminder.plan().dueAt())
                    .isAfterOrEqualTo(START)
                    .isBefore(reminder.plan().renewal().closesAt());
            if (reminder.key().channel() == Channel.SMS) {
                assertThat(local.getHour()).isBetween(8, 20);
            } else {
                assertThat(local)
                        .isEqualTo(local.toLocalDate().atTime(policy.sendAt()).atZone(local.getZone()));
            }
            if (policy.businessDays()) {
                assertThat(local.getDayOfWeek()).isNotIn(DayOfWeek.SATURDAY, DayOfWeek.SUNDAY);
            }
        }
    }

    @Property(seed = "2")
    void monthlyAndYearlyDatesKeepTheirDayOfTheMonth(@ForAll("contracts") SampleContract sample) {
        ContractTerms terms = sample.terms();
        Assume.that(terms.renewsEvery().toTotalMonths() > 0);

        terms.renewals()
                .upcoming(START)
                .limit(30)
                .forEach(renewal -> assertThat(renewal.date().getDayOfMonth())
                        .isEqualTo(Math.min(
                                terms.renewalDate().getDayOfMonth(),
                                renewal.date().lengthOfMonth())));
    }

    @Property(seed = "3")
    void whatIsSentIsWhatWasForecast(@ForAll("contracts") SampleContract sample) {
        InMemoryLedger ledger =
                new InMemoryLedger("2027-01-01T00:00Z").receive(sample.upserted(START), CatchUpMode.SKIP);

        ledger.runUntil(sample.terms()
                .renewals()
                .upcoming(START)
                .skip(2)
                .findFirst()
                .orElseThrow()
                .closesAt()
                .toString());

        assertThat(ledger.sent)
                .containsAll(forecast(sample).stream()
                        .map(reminder -> reminder.plan().dueAt().atOffset(ZoneOffset.UTC) + " "
                                + reminder.key().channel())
                        .toList());
    }

    @Property(seed = "4")
    void anyRunOfEventsSendsNoReminderTwiceAndPlansStably(
            @ForAll @Size(max = 6) List<@From("contracts") SampleContract> versions, @ForAll Random random) {
        InMemoryLedger ledger = new InMemoryLedger("2027-01-01T00:00Z").receive(contract());
        for (int i = 0; i < 10 && !versions.isEmpty(); i++) {
            SampleContract version = versions.get(random.nextInt(versions.size()));
            ledger.runUntil(
                    ledger.now.plus(Duration.ofHours(random.nextInt(600))).toString());
            if (random.nextInt(4) == 0) {
                ledger.cancel();
            } else {
                ledger.receive(version);
            }
            List<Reminder> planned = ledger.reminders;
            assertThat(ledger.replan().reminders).isEqualTo(planned);
        }
        assertThat(ledger.reminders)
                .allSatisfy(reminder -> assertThat(reminder.attempts()).hasSizeLessThan(2));
    }

    private static List<Reminder> forecast(SampleContract sample) {
        return Planner.forecast(Contract.from(sample.upserted(START), START), CatchUpMode.SKIP, START, 3)
                .toList();
    }
}
