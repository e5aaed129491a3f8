package dev.tickler.intake.imports.table;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.contract.NormalForm;
import dev.tickler.intake.config.BadSetting;
import dev.tickler.intake.fields.BadValue;
import dev.tickler.intake.fields.Values;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.Spreadsheet;
import dev.tickler.intake.imports.spelling.Amounts;
import dev.tickler.intake.imports.spelling.Contacts;
import dev.tickler.intake.imports.spelling.Convention;
import dev.tickler.intake.imports.spelling.Dates;
import dev.tickler.intake.imports.spelling.Periods;
import dev.tickler.intake.imports.spelling.Places;
import dev.tickler.intake.imports.spelling.Words;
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
    private static final Set<Target> MAY_DEFAULT = EnumSet.of(
            Target.TIME_ZONE,
            Target.NOTICE_DAYS,
            Target.RENEWS_EVERY,
            Target.COUNTRY,
            Target.LOCALE,
            Target.CURRENCY,
            Target.POLICY);

    private final Convention<Dates.Order, LocalDate> dates;
    private final Convention<Amounts.Mark, BigDecimal> amounts;
    private final Map<String, JsonNode> defaults = new HashMap<>();

    public CellReader(Dates.@Nullable Order order, Amounts.@Nullable Mark mark, Map<String, String> defaults) {
        dates = Dates.column(order);
        amounts = Amounts.column(mark);
        defaults.forEach((field, text) -> {
            Target target = Target.named(field)
                    .filter(MAY_DEFAULT::contains)
                    .orElseThrow(() -> new BadSetting("--default takes one of "
                            + MAY_DEFAULT.stream().map(allowed -> allowed.path).collect(joining(", ")) + "."));
            try {
                this.defaults.put(target.path, read(target, Cell.of(text), path -> null));
            } catch (BadValue e) {
                throw new BadSetting("--default " + field + " " + e.getMessage() + ".");
            }
        });
    }

    Map<String, JsonNode> defaults() {
        return defaults;
    }

    void observe(Column column, int line, Cell cell) {
        conventionOf(column).ifPresent(convention -> convention.observe(line, cell));
    }

    void requireSettled(Column column) {
        conventionOf(column).ifPresent(convention -> convention.requireSettled(column.label()));
    }

    private Optional<Convention<?, ?>> conventionOf(Column column) {
        return switch (column.target()) {
            case RENEWAL_DATE -> Optional.of(dates);
            case AMOUNT -> Optional.of(amounts);
            default -> Optional.empty();
        };
    }

    /** Throws a {@link BadValue}. The function gives the contract's fields that have been read so far. */
    JsonNode read(Target target, Cell cell, Function<Target, @Nullable String> known) {
        String text = cell.text();
        if (SPREADSHEET_ERROR.matcher(text).matches()) {
            throw new BadValue(
                    text.equals(Spreadsheet.NO_RESULT)
                            ? "is a formula whose result was not saved. Open the workbook and save it again"
                            : "is a spreadsheet's error, not a value");
        }
        return switch (target) {
            case TYPE, STATUS -> JSON.booleanNode(Words.cancelled(text));
            case SMS_CONSENT, BUSINESS_DAYS -> JSON.booleanNode(Words.yes(text));
            case NOTICE_DAYS -> JSON.numberNode(Periods.days(text));
            case DAYS_BEFORE, SMS_DAYS_BEFORE ->
                JSON.arrayNode()
                        .addAll(Periods.listOfDays(text).stream()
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

    private String textOf(Target target, Cell cell, Function<Target, @Nullable String> known) {
        String text = cell.text();
        return switch (target) {
            case CONTRACT_ID -> Contacts.digits(NormalForm.id(text));
            case OCCURRED_AT -> Dates.instant(text).toString();
            case TIME_ZONE -> Values.zone(text.replace(' ', '_')).getId();
            case RENEWAL_DATE -> date(cell, known.apply(Target.TIME_ZONE)).toString();
            case RENEWS_EVERY -> Periods.term(text);
            case COUNTRY -> Places.country(text);
            case LOCALE -> Places.locale(text);
            case AMOUNT -> amounts.read(cell).toPlainString();
            case CURRENCY -> Amounts.currency(text);
            case EMAIL, OWNER_EMAIL -> Contacts.email(text);
            case OWNER_NAME -> text.contains("@") ? Contacts.email(text) : text;
            case PHONE -> Contacts.phone(text, known.apply(Target.COUNTRY));
            default -> text;
        };
    }

    private LocalDate date(Cell cell, @Nullable String zone) {
        Optional<Instant> time = Dates.utcTime(cell.text());
        if (time.isEmpty()) {
            return dates.read(cell);
        }
        if (zone == null) {
            throw new BadValue(
                    "is a time in UTC, so its day depends on the zone. Add a Time Zone column or --default timeZone=ZONE");
        }
        return LocalDate.ofInstant(time.get(), Values.zone(zone));
    }
}
