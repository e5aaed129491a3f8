package dev.tickler.intake.imports.table;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.contract.NormalForm;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.XlsxReader;
import dev.tickler.intake.imports.parsing.AmountParser;
import dev.tickler.intake.imports.parsing.ColumnFormat;
import dev.tickler.intake.imports.parsing.ContactParser;
import dev.tickler.intake.imports.parsing.CountryAndLanguageParser;
import dev.tickler.intake.imports.parsing.DateParser;
import dev.tickler.intake.imports.parsing.KeywordParser;
import dev.tickler.intake.imports.parsing.PeriodParser;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.IntNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Turns a cell into the value that its field has in an event. */
public final class CellReader {
    private static final JsonNodeFactory JSON = JsonNodeFactory.instance;
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|NV|NAME\\?|[A-Z/0]+!|#+)");
    private static final Set<TargetField> DEFAULTABLE_FIELDS = EnumSet.of(
            TargetField.TIME_ZONE,
            TargetField.NOTICE_DAYS,
            TargetField.RENEWS_EVERY,
            TargetField.COUNTRY,
            TargetField.LOCALE,
            TargetField.CURRENCY,
            TargetField.POLICY);

    private final ColumnFormat<DateParser.Order, LocalDate> dates;
    private final ColumnFormat<AmountParser.Mark, BigDecimal> amounts;
    private final Map<String, JsonNode> defaults = new HashMap<>();

    public CellReader(
            DateParser.@Nullable Order order, AmountParser.@Nullable Mark mark, Map<String, String> defaults) {
        dates = DateParser.column(order);
        amounts = AmountParser.column(mark);
        defaults.forEach((field, text) -> {
            TargetField target = TargetField.named(field)
                    .filter(DEFAULTABLE_FIELDS::contains)
                    .orElseThrow(() -> new InvalidSettingException("--default takes one of "
                            + DEFAULTABLE_FIELDS.stream()
                                    .map(allowed -> allowed.path)
                                    .collect(joining(", ")) + "."));
            try {
                this.defaults.put(target.path, read(target, Cell.of(text), path -> null));
            } catch (InvalidValueException e) {
                throw new InvalidSettingException("--default " + field + " " + e.getMessage() + ".");
            }
        });
    }

    Map<String, JsonNode> defaults() {
        return defaults;
    }

    void observe(Column column, int line, Cell cell) {
        formatOf(column).ifPresent(format -> format.observe(line, cell));
    }

    void requireUnambiguous(Column column) {
        formatOf(column).ifPresent(format -> format.requireUnambiguous(column.label()));
    }

    private Optional<ColumnFormat<?, ?>> formatOf(Column column) {
        return switch (column.target()) {
            case RENEWAL_DATE -> Optional.of(dates);
            case AMOUNT -> Optional.of(amounts);
            default -> Optional.empty();
        };
    }

    /** Throws an {@link InvalidValueException}. The function gives the contract's fields that have been read so far. */
    JsonNode read(TargetField target, Cell cell, Function<TargetField, @Nullable String> known) {
        String text = cell.text();
        if (SPREADSHEET_ERROR.matcher(text).matches()) {
            throw new InvalidValueException(
                    text.equals(XlsxReader.NO_RESULT)
                            ? "is a formula whose result was not saved. Open the workbook and save it again"
                            : "is a spreadsheet's error, not a value");
        }
        return switch (target) {
            case TYPE, STATUS -> JSON.booleanNode(KeywordParser.cancelled(text));
            case SMS_CONSENT, BUSINESS_DAYS -> JSON.booleanNode(KeywordParser.yes(text));
            case NOTICE_DAYS -> JSON.numberNode(PeriodParser.days(text));
            case DAYS_BEFORE, SMS_DAYS_BEFORE ->
                JSON.arrayNode()
                        .addAll(PeriodParser.listOfDays(text).stream()
                                .map(IntNode::valueOf)
                                .toList());
            case REMIND_AT ->
                JSON.arrayNode()
                        .addAll(Stream.of(text.split("[,;\"\\[\\]]"))
                                .filter(time -> !time.isBlank())
                                .map(time -> JSON.stringNode(time.strip()))
                                .toList());
            default -> JSON.stringNode(textOf(target, cell, known));
        };
    }

    private String textOf(TargetField target, Cell cell, Function<TargetField, @Nullable String> known) {
        String text = cell.text();
        return switch (target) {
            case CONTRACT_ID -> ContactParser.digits(NormalForm.id(text));
            case OCCURRED_AT -> DateParser.instant(text).toString();
            case TIME_ZONE -> ValueParsers.zone(text.replace(' ', '_')).getId();
            case RENEWAL_DATE -> date(cell, known.apply(TargetField.TIME_ZONE)).toString();
            case RENEWS_EVERY -> PeriodParser.term(text);
            case COUNTRY -> CountryAndLanguageParser.country(text);
            case LOCALE -> CountryAndLanguageParser.locale(text);
            case AMOUNT -> amounts.read(cell).toPlainString();
            case CURRENCY -> AmountParser.currency(text);
            case EMAIL, OWNER_EMAIL -> ContactParser.email(text);
            case OWNER_NAME -> text.contains("@") ? ContactParser.email(text) : text;
            case PHONE -> ContactParser.phone(text, known.apply(TargetField.COUNTRY));
            default -> text;
        };
    }

    private LocalDate date(Cell cell, @Nullable String zone) {
        Optional<Instant> time = DateParser.utcTime(cell.text());
        if (time.isEmpty()) {
            return dates.read(cell);
        }
        if (zone == null) {
            throw new InvalidValueException(
                    "is a time in UTC, so its day depends on the zone. Add a Time Zone column or --default timeZone=ZONE");
        }
        return LocalDate.ofInstant(time.get(), ValueParsers.zone(zone));
    }
}
