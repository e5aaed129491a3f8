package dev.tickler.cli.output;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.stream.Stream;

/** Formats a duration for people, such as "1.5 hours". */
public final class DurationFormat {
    private DurationFormat() {}

    /** Uses the largest unit that fits. It rounds down to a tenth, so that just under 14 days never reads as 14. */
    public static String of(Duration span) {
        ChronoUnit unit = Stream.of(ChronoUnit.DAYS, ChronoUnit.HOURS, ChronoUnit.MINUTES)
                .filter(candidate -> span.compareTo(candidate.getDuration()) >= 0)
                .findFirst()
                .orElse(ChronoUnit.SECONDS);
        long tenths = Math.max(0, span.toSeconds()) * 10 / unit.getDuration().toSeconds();
        String units = unit.name().toLowerCase(Locale.ROOT);
        return BigDecimal.valueOf(tenths, 1).stripTrailingZeros().toPlainString() + " "
                + (tenths == 10 ? units.substring(0, units.length() - 1) : units);
    }
}
