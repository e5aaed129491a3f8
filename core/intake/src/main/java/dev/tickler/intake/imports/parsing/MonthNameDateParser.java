package dev.tickler.intake.imports.parsing;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Parses dates with a full or abbreviated month name, in every language that Tickler writes messages in. */
final class MonthNameDateParser {
    private static final Pattern TOKEN = Pattern.compile("\\d+|\\p{L}+");
    private static final Map<String, Month> MONTHS = new HashMap<>(Map.of("mrz", Month.MARCH, "janner", Month.JANUARY));
    private static final Set<String> FILLERS =
            new HashSet<>(Set.of("st", "nd", "rd", "th", "of", "the", "den", "le", "er", "de", "del", "o"));

    static {
        for (Locale language : KeywordParser.LANGUAGES) {
            for (Month month : Month.values()) {
                prefixes(month.getDisplayName(TextStyle.FULL, language)).forEach(word -> MONTHS.put(word, month));
            }
            for (DayOfWeek day : DayOfWeek.values()) {
                prefixes(day.getDisplayName(TextStyle.FULL, language)).forEach(FILLERS::add);
            }
        }
        // This prefix is ambiguous: it begins both juin and juillet.
        MONTHS.remove("jui");
    }

    private MonthNameDateParser() {}

    static Optional<LocalDate> read(String text) {
        List<String> numbers = new ArrayList<>();
        Month month = null;
        for (String token : TOKEN.matcher(text)
                .results()
                .map(found -> KeywordParser.key(found.group()))
                .toList()) {
            if (token.matches("\\d+")) {
                numbers.add(token);
            } else if (MONTHS.containsKey(token)) {
                // The last month name wins, because "mar." before a date means Tuesday in French.
                month = MONTHS.get(token);
            } else if (!FILLERS.contains(token)) {
                return Optional.empty();
            }
        }
        if (month == null || numbers.size() != 2) {
            return Optional.empty();
        }
        int year = numbers.getFirst().length() == 4 ? 0 : 1;
        return DateParser.of(numbers.get(year), String.valueOf(month.getValue()), numbers.get(1 - year));
    }

    private static Stream<String> prefixes(String name) {
        String key = KeywordParser.key(name);
        return IntStream.rangeClosed(3, key.length()).mapToObj(length -> key.substring(0, length));
    }
}
