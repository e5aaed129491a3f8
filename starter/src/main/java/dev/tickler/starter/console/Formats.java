package dev.tickler.starter.console;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tickler.domain.calendar.Channel;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Currency;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** How the pages write times, numbers and codes. */
public final class Formats {
    private static final DateTimeFormatter DAY = DateTimeFormatter.ofPattern("d MMM", Locale.US);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("d MMM yyyy", Locale.US);
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss z", Locale.US);
    private static final ZoneId UTC = ZoneId.of("UTC");

    private final Instant now;

    Formats(Instant now) {
        this.now = now;
    }

    public Instant now() {
        return now.truncatedTo(ChronoUnit.MILLIS);
    }

    /** In UTC. */
    public LocalDate today() {
        return LocalDate.ofInstant(now, UTC);
    }

    public String date(LocalDate date) {
        return DATE.format(date);
    }

    public String day(LocalDate date) {
        return DAY.format(date);
    }

    public String time(Instant instant) {
        return timeIn(instant, null);
    }

    /** In UTC if there is no zone. */
    public String timeIn(Instant instant, @Nullable ZoneId zone) {
        return TIME.format(instant.atZone(requireNonNullElse(zone, UTC)));
    }

    public String ago(Instant instant) {
        Duration age = Duration.between(instant, now);
        if (age.toMinutes() < 1) {
            return "just now";
        }
        if (age.toHours() < 1) {
            return count(age.toMinutes(), "minute") + " ago";
        }
        return (age.toDays() < 2 ? count(age.toHours(), "hour") : count(age.toDays(), "day")) + " ago";
    }

    public String number(long number) {
        return String.format(Locale.US, "%,d", number);
    }

    /** Grouped in thousands, with the decimals that it came with, and followed by its currency if it has one. */
    public String amount(String plain, @Nullable Currency currency) {
        BigDecimal amount = new BigDecimal(plain);
        return String.format(Locale.US, "%,." + amount.scale() + "f", amount)
                + (currency == null ? "" : " " + currency);
    }

    public String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** Such as "Retries exhausted" for {@code retries-exhausted}. */
    public String label(Object code) {
        return code == Channel.SMS
                ? "SMS"
                : StringUtils.capitalize(code.toString().replace('-', ' '));
    }

    /** Such as "1 year" for {@code P1Y}. */
    public String term(Period period) {
        return Stream.of(
                        count(period.getYears(), "year"),
                        count(period.getMonths(), "month"),
                        count(period.getDays(), "day"))
                .filter(part -> !part.startsWith("0"))
                .collect(joining(" "));
    }
}
