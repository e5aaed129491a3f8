package dev.tickler.intake.imports.parsing;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses periods such as "30 days" or "quarterly". */
public final class PeriodParser {
    private static final Pattern COUNTED =
            Pattern.compile("(?i)(?:every )?(\\d{1,4})?(?:[.,]0{1,2})?[ -]?(\\p{L}[\\p{L} .()-]*)?");
    private static final Map<String, Period> UNITS = byWord(Map.of(
            "d day days calendardays tag tage j jour jours dia dias", Period.ofDays(1),
            "w week weeks weekly woche wochen wochentlich semaine semaines semana semanas", Period.ofWeeks(1),
            "mo month months monthly monat monate monatlich mois mensuel mes meses mensual", Period.ofMonths(1),
            "quarter quarters quarterly quartal vierteljahrlich trimestre trimestriel trimestral", Period.ofMonths(3),
            "semiannual semiannually halfyearly halbjahrlich semestriel semestral", Period.ofMonths(6),
            "y yr yrs year years yearly annual annually jahr jahre jahrlich an ans annuel annuelle ano anos anual",
                    Period.ofYears(1)));

    private PeriodParser() {}

    /** A bare number is days. Months are refused, since they are not a fixed number of days. */
    public static int days(String text) {
        return read(text, "days")
                .filter(period -> period.toTotalMonths() == 0 && text.chars().anyMatch(Character::isDigit))
                .map(period -> (int) period.get(ChronoUnit.DAYS))
                .orElseThrow(() -> new InvalidValueException("must be a whole number of days, such as 30"));
    }

    public static List<Integer> listOfDays(String text) {
        return Arrays.stream(text.split("[\\s,;/|\\[\\]]+"))
                .filter(day -> !day.isEmpty())
                .map(PeriodParser::days)
                .toList();
    }

    /** Returns the term in ISO 8601. A bare number is refused, since it may be months or years. */
    public static String term(String text) {
        Period term = text.matches("[Pp]\\d.*")
                ? ValueParsers.term(text)
                : read(text, "")
                        .orElseThrow(() -> new InvalidValueException("must be a term such as yearly, 6 months or P1Y"));
        return term.normalized().toString();
    }

    private static Optional<Period> read(String text, String impliedUnit) {
        Matcher parts = COUNTED.matcher(KeywordParser.plain(text));
        if (!parts.matches()) {
            return Optional.empty();
        }
        int count = Integer.parseInt(requireNonNullElse(parts.group(1), "1"));
        return Optional.ofNullable(UNITS.get(KeywordParser.key(requireNonNullElse(parts.group(2), impliedUnit))))
                .map(unit -> unit.multipliedBy(count));
    }

    private static Map<String, Period> byWord(Map<String, Period> byWords) {
        Map<String, Period> units = new HashMap<>();
        byWords.forEach((words, unit) -> KeywordParser.setOf(words).forEach(word -> units.put(word, unit)));
        return units;
    }
}
