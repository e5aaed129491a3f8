package dev.tickler.intake.imports.parsing;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.EnumCodes;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.intake.imports.file.Cell;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Parses amounts of money in the formats that people write. */
public final class AmountParser {
    public enum Mark {
        POINT("\\.", ","),
        COMMA(",", "\\.");

        @SuppressWarnings("ImmutableEnumChecker") // A Pattern is immutable.
        private final Pattern number;

        Mark(String decimal, String thousands) {
            // India groups digits in twos.
            String grouped = "[1-9]\\d{0,2}(?:[ '’%1$s]\\d{2,3}){0,5}[ '’%1$s]\\d{3}".formatted(thousands);
            number = Pattern.compile("(?=.*\\d)(\\d{0,18}|" + grouped + ")(?:" + decimal + "(?:(\\d{1,18})|-{1,2}))?");
        }

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    private static final String UNIT = "([A-Za-z]{0,2}\\p{Sc}|[A-Za-z]{3}|kr\\.?|Fr\\.)?";
    private static final Pattern PARTS =
            Pattern.compile("(-?)" + UNIT + " ?(-?)([\\d.,][\\d.,'’ -]*?(?:[eE][+-]?\\d{1,2})?) ?" + UNIT);
    private static final Pattern EXPONENT = Pattern.compile("\\d(\\.\\d+)?[eE].*");

    /** The symbols that stand for only one currency. $ and ¥ stand for several. */
    private static final Map<String, String> SYMBOLS =
            Map.of("€", "EUR", "£", "GBP", "₹", "INR", "US$", "USD", "CA$", "CAD", "A$", "AUD", "R$", "BRL");

    private AmountParser() {}

    public static ColumnFormat<Mark, BigDecimal> column(@Nullable Mark given) {
        return new ColumnFormat<>(AmountParser::interpretations, "--decimal-mark", given);
    }

    /** The currency that is written beside the number, if it is unambiguous. */
    public static Optional<String> currencyOf(Cell cell) {
        Matcher parts = partsOf(cell);
        return Stream.of(parts.group(2), parts.group(5))
                .filter(Objects::nonNull)
                .map(unit -> unit.matches("[A-Za-z]{3}") ? currency(unit) : SYMBOLS.get(unit))
                .filter(Objects::nonNull)
                .findFirst();
    }

    public static String currency(String text) {
        return ValueParsers.currency(SYMBOLS.getOrDefault(text, KeywordParser.key(text)))
                .getCurrencyCode();
    }

    private static Map<Mark, BigDecimal> interpretations(Cell cell) {
        Matcher parts = partsOf(cell);
        String sign = parts.group(1).isEmpty() ? parts.group(3) : "-";
        String digits = parts.group(4);
        Map<Mark, BigDecimal> interpretations = new EnumMap<>(Mark.class);
        for (Mark mark : Mark.values()) {
            Matcher number = mark.number.matcher(digits);
            if (cell.number() || EXPONENT.matcher(digits).matches()) {
                interpretations.put(mark, canonical(sign + digits));
            } else if (number.matches()) {
                String whole = number.group(1).replaceAll("\\D", "");
                interpretations.put(
                        mark, canonical(sign + "0" + whole + "." + requireNonNullElse(number.group(2), "0")));
            }
        }
        if (interpretations.isEmpty()) {
            throw invalidAmount();
        }
        return interpretations;
    }

    private static Matcher partsOf(Cell cell) {
        Matcher parts = PARTS.matcher(KeywordParser.plain(cell.text()).replace('−', '-'));
        if (cell.text().length() > 60 || !parts.matches()) {
            throw invalidAmount();
        }
        return parts;
    }

    /** 12.5 and 12.50 must make the same event, or saving a file again would look like a change. */
    private static BigDecimal canonical(String digits) {
        BigDecimal number = new BigDecimal(digits).stripTrailingZeros();
        return number.setScale(Math.max(2, number.scale()));
    }

    private static InvalidValueException invalidAmount() {
        return new InvalidValueException("must be an amount such as 12000.50, 12,000.50 or 12.000,50 €");
    }
}
