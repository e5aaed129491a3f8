package dev.tickler.starter.stripe;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * When Stripe renews a subscription. It counts in UTC.
 *
 * @param end that of the current period
 * @param every null if no renewal follows that one
 * @param anchorDay the day of the month on which it renews, in months that are long enough
 */
record BillingCycle(Instant end, @Nullable Period every, int anchorDay) {
    /** Enough renewals to cover every length of month, and a leap year. */
    private static final int HORIZON = 12;

    /**
     * The date that a contract counts its renewals from.
     *
     * @param until when a more accurate date can replace it
     */
    record Origin(LocalDate date, @Nullable Instant until) {}

    /** The renewals that remain before the cancel, if there are any. */
    Optional<BillingCycle> cancelledAt(Instant cancel) {
        if (!cancel.isAfter(end)) {
            return Optional.empty();
        }
        return Optional.of(cancel.isAfter(renewal(1)) ? this : new BillingCycle(end, null, anchorDay));
    }

    /**
     * Counted from 28 February, a subscription of the 31st would renew on 28 March, so it is counted from 31 January.
     * That has to wait until 31 January is over, or the customer would be reminded of that day too.
     */
    Origin origin(ZoneId zone, Instant now) {
        int back = IntStream.rangeClosed(0, HORIZON)
                .boxed()
                .max(Comparator.<Integer>comparingLong(terms -> renewalsRightFrom(terms, zone))
                        .thenComparing(Comparator.reverseOrder()))
                .orElseThrow();
        if (back == 0) {
            return new Origin(dateOf(0, zone), null);
        }
        Instant previousIsOver =
                counted(back, -1, zone).plusDays(1).atStartOfDay(zone).toInstant();
        return now.isBefore(previousIsOver)
                ? new Origin(dateOf(0, zone), previousIsOver)
                : new Origin(dateOf(-back, zone), null);
    }

    private long renewalsRightFrom(int back, ZoneId zone) {
        return IntStream.rangeClosed(0, HORIZON)
                .takeWhile(n -> counted(back, n, zone).equals(dateOf(n, zone)))
                .count();
    }

    /** The date that a contract gives renewal {@code n}, if it counts from {@code back} terms ago. */
    private LocalDate counted(int back, int n, ZoneId zone) {
        return dateOf(-back, zone).plus(term().multipliedBy(back + n));
    }

    private LocalDate dateOf(int n, ZoneId zone) {
        return LocalDate.ofInstant(renewal(n), zone);
    }

    private Instant renewal(int n) {
        OffsetDateTime time = end.atOffset(ZoneOffset.UTC).plus(term().multipliedBy(n));
        return term().toTotalMonths() == 0
                ? time.toInstant()
                : time.withDayOfMonth(Math.min(anchorDay, time.toLocalDate().lengthOfMonth()))
                        .toInstant();
    }

    private Period term() {
        return requireNonNullElse(every, Period.ZERO);
    }
}
