package dev.tickler.domain.calendar;

import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A contract's renewal dates. Each is counted from the first, so that month ends and 29 February do not drift. */
public record RenewalDates(
        LocalDate first, int noticeDays, @Nullable Period every, ZoneId zone) {

    /** The renewals whose deadline has not ended, in order. The stream is infinite if the contract recurs. */
    public Stream<Renewal> upcoming(Instant now) {
        return from(now).dropWhile(renewal -> renewal.isClosed(now));
    }

    public Renewal on(LocalDate date) {
        return new Renewal(date, date.minusDays(noticeDays), zone);
    }

    /** The renewals whose date has not passed, in order. The deadline of the first may have ended. */
    public Stream<Renewal> notPassed(Instant now) {
        return from(now).dropWhile(renewal -> renewal.hasPassed(now));
    }

    public boolean includes(LocalDate date) {
        return notPassed(date.atStartOfDay(zone).toInstant())
                .findFirst()
                .filter(renewal -> renewal.date().equals(date))
                .isPresent();
    }

    /** Whether a step this many days before the deadline would fall in the previous term. A month counts as 28 days. */
    boolean isLongerThanTerm(int days) {
        return every != null
                && days
                        >= every.normalized().getYears() * 365
                                + every.normalized().getMonths() * 28
                                + every.get(ChronoUnit.DAYS);
    }

    /** Starts at or before the upcoming renewal, without walking through decades of past ones. */
    private Stream<Renewal> from(Instant now) {
        if (every == null) {
            return Stream.of(on(first));
        }
        long longestTerm = every.toTotalMonths() * 31 + every.get(ChronoUnit.DAYS);
        long termsPassed = ChronoUnit.DAYS.between(first, LocalDate.ofInstant(now, zone)) / longestTerm - 1;
        return IntStream.iterate((int) Math.max(0, termsPassed), n -> n + 1)
                .mapToObj(n -> on(first.plus(every.multipliedBy(n))));
    }
}
