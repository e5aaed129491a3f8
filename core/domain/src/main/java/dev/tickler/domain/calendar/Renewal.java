package dev.tickler.domain.calendar;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;

/** One contract's one renewal date, and the last day to give notice before it. */
public record Renewal(LocalDate date, LocalDate deadline, ZoneId zone) {
    /** The deadline lasts until midnight in the contract's zone. */
    public Instant closesAt() {
        return deadline.plusDays(1).atStartOfDay(zone).toInstant();
    }

    public boolean isClosed(Instant now) {
        return !now.isBefore(closesAt());
    }

    /** The renewal date lasts until midnight too. Until then this is the contract's current renewal. */
    public Instant passesAt() {
        return date.plusDays(1).atStartOfDay(zone).toInstant();
    }

    public boolean hasPassed(Instant now) {
        return !now.isBefore(passesAt());
    }

    public LocalDate dayOf(Instant instant) {
        return LocalDate.ofInstant(instant, zone);
    }

    public long daysLeft(Instant now) {
        return ChronoUnit.DAYS.between(dayOf(now), deadline);
    }
}
