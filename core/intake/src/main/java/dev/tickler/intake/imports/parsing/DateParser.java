package dev.tickler.intake.imports.parsing;

import dev.tickler.domain.EnumCodes;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.XlsxReader;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses dates in the formats that people and spreadsheets write. */
public final class DateParser {
    public enum Order {
        DMY,
        MDY,
        YMD;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    private static final Pattern TIME =
            Pattern.compile("(?i)(?<=\\d)(?:T|,? )\\d{1,2}:\\d\\d[\\d:.]* ?(?:[ap]m)? ?(?:Z|UTC|[+-][\\d:]{2,5})?$");
    private static final Pattern NUMERIC = Pattern.compile("(\\d{1,4}) ?([-/. ]) ?(\\d{1,2}) ?\\2 ?(\\d{1,4})\\.?");
    private static final Pattern COMPACT = Pattern.compile("((?:19|20|21)\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern SERIAL = Pattern.compile("([3-9]\\d{4})(?:[.,]\\d+)?");

    private DateParser() {}

    public static ColumnFormat<Order, LocalDate> column(@Nullable Order given) {
        return new ColumnFormat<>(DateParser::interpretations, "--date-order", given);
    }

    private static Map<Order, LocalDate> interpretations(Cell cell) {
        String text = TIME.matcher(KeywordParser.plain(cell.text())).replaceFirst("");
        Matcher parts = NUMERIC.matcher(text);
        Map<Order, LocalDate> interpretations = new EnumMap<>(Order.class);
        if (parts.matches() && parts.group(1).length() <= 2) {
            of(parts.group(4), parts.group(3), parts.group(1)).ifPresent(date -> interpretations.put(Order.DMY, date));
            of(parts.group(4), parts.group(1), parts.group(3)).ifPresent(date -> interpretations.put(Order.MDY, date));
            // A two-digit year comes first only in dates with hyphens.
            if (parts.group(2).equals("-")) {
                of(parts.group(1), parts.group(3), parts.group(4))
                        .ifPresent(date -> interpretations.put(Order.YMD, date));
            }
        } else {
            unambiguous(text)
                    .ifPresent(date -> Stream.of(Order.values()).forEach(order -> interpretations.put(order, date)));
        }
        if (interpretations.isEmpty()) {
            throw new InvalidValueException("must be a date that exists, such as 2027-06-30 or 30 June 2027");
        }
        return interpretations;
    }

    private static Optional<LocalDate> unambiguous(String text) {
        Matcher parts = NUMERIC.matcher(text);
        if (parts.matches()) {
            return of(parts.group(1), parts.group(3), parts.group(4));
        }
        if (parts.usePattern(COMPACT).matches()) {
            return of(parts.group(1), parts.group(2), parts.group(3));
        }
        if (parts.usePattern(SERIAL).matches()) {
            return Optional.of(XlsxReader.EPOCH.plusDays(Integer.parseInt(parts.group(1))));
        }
        return MonthNameDateParser.read(text);
    }

    /** A year of two digits is from 1971 to 2070. */
    static Optional<LocalDate> of(String year, String month, String day) {
        if ((year.length() != 2 && year.length() != 4) || day.length() > 2) {
            return Optional.empty();
        }
        int number = Integer.parseInt(year);
        int century = year.length() == 4 ? 0 : number > 70 ? 1900 : 2000;
        try {
            return Optional.of(LocalDate.of(century + number, Integer.parseInt(month), Integer.parseInt(day)));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }

    /** Parses a UTC time, whose day depends on the zone. Empty for midnight, which exports use for a plain date. */
    public static Optional<Instant> utcTime(String text) {
        return text.length() > 10 && text.matches("\\d{4}-\\d\\d-\\d\\d[T ](?!00:00)[\\d:.]+(Z|\\+00:00)")
                ? Optional.of(instant(text))
                : Optional.empty();
    }

    /** A time with no offset is read as UTC, because a spreadsheet's cell cannot hold an offset. */
    public static Instant instant(String text) {
        String time = text.length() == 10 ? text + "T00:00" : text.replaceFirst(" ", "T");
        return ValueParsers.instant(time.matches(".*T[\\d:.]+") ? time + "Z" : time);
    }
}
