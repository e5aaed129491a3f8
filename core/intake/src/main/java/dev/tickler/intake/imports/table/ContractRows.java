package dev.tickler.intake.imports.table;

import static java.util.Objects.requireNonNull;

import dev.tickler.intake.EventReader;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.imports.draft.EventDraft;
import dev.tickler.intake.imports.draft.RowError;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.Row;
import dev.tickler.intake.imports.parsing.AmountParser;
import dev.tickler.intake.imports.parsing.KeywordParser;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Makes one event of all the rows of one contract, and remembers which line gave what. */
final class ContractRows {
    private static final Pattern RECIPIENT = Pattern.compile("recipients\\[(\\d+)]\\.?(.*)");

    /** Enough for the check to refuse them as too many. */
    private static final int MAX_RECIPIENTS = 101;

    private record Given(JsonNode value, int line, Cell cell) {}

    private final List<Column> columns;
    private final CellReader reader;
    private final List<Row> rows;
    private final int firstLine;
    private final Map<String, Given> fields = new LinkedHashMap<>();
    private final Map<ObjectNode, Row> recipients = new LinkedHashMap<>();
    private final Set<String> unreadable = new HashSet<>();
    private final List<RowError> flaws = new ArrayList<>();

    /** Each row has one cell for each column, unless it has a defect. */
    ContractRows(List<Column> columns, CellReader reader, List<Row> rows) {
        this.columns = columns;
        this.reader = reader;
        this.rows = rows.stream().filter(row -> row.defect() == null).toList();
        firstLine = (this.rows.isEmpty() ? rows : this.rows).getFirst().line();
        rows.stream()
                .filter(row -> row.defect() != null)
                .forEach(row -> flaws.add(new RowError(row.line(), null, "the row " + row.defect())));
    }

    EventDraft draft() {
        if (rows.isEmpty()) {
            return EventDraft.unreadable(flaws);
        }
        readFields(TargetField::isOfEveryEvent);
        boolean cancelled =
                Stream.of(TargetField.TYPE, TargetField.STATUS)
                        .map(target -> fields.remove(target.path))
                        .toList()
                        .stream()
                        .anyMatch(given -> given != null && given.value().equals(BooleanNode.TRUE));
        ObjectNode event = JsonNodeFactory.instance.objectNode();
        event.put("type", cancelled ? EventReader.CANCELLED : EventReader.UPSERTED);
        // A cancel is never held up by what else its row says.
        if (!cancelled) {
            readFields(target -> !target.isOfEveryEvent() && !target.isOfRecipient());
            takeCurrencyFromAmount();
            takeOwner();
            reader.defaults()
                    .forEach((path, value) -> fields.putIfAbsent(path, new Given(value, firstLine, Cell.BLANK)));
            rows.forEach(this::readRecipient);
        }
        fields.forEach((path, given) -> {
            String[] names = path.split("\\.", 2);
            (names.length == 1 ? event : event.withObjectProperty(names[0]))
                    .set(names[names.length - 1], given.value());
        });
        if (!cancelled) {
            event.putArray("recipients")
                    .addAll(recipients.keySet().stream().limit(MAX_RECIPIENTS).toList());
        }
        return new EventDraft(firstLine, event, flaws, this::locate);
    }

    private void readFields(Predicate<TargetField> wanted) {
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            if (wanted.test(column.target())) {
                for (Row row : rows) {
                    read(column, row.line(), row.cell(i)).ifPresent(given -> agree(column, given));
                }
            }
        }
    }

    private void agree(Column column, Given given) {
        Given first = fields.putIfAbsent(column.path(), given);
        if (first != null && !first.value().equals(given.value())) {
            flaws.add(new RowError(
                    given.line(),
                    column.label(),
                    given.cell().quoted() + " differs from " + first.cell().quoted() + " in line " + first.line()
                            + ", a row of the same contract"));
        }
    }

    private void readRecipient(Row row) {
        ObjectNode recipient = JsonNodeFactory.instance.objectNode();
        int flawsBefore = flaws.size();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            if (column.target().isOfRecipient()) {
                read(column, row.line(), row.cell(i)).ifPresent(given -> recipient.set(column.path(), given.value()));
            }
        }
        if (recipient.has("email")
                || recipient.has("phone")
                || (recipient.has("name") && flaws.size() == flawsBefore)) {
            recipients.putIfAbsent(recipient, row);
        }
    }

    private Optional<Given> read(Column column, int line, Cell cell) {
        if (cell.isBlank() || (column.target().isDispensable() && KeywordParser.meansNothing(cell.text()))) {
            return Optional.empty();
        }
        try {
            return Optional.of(new Given(reader.read(column.target(), cell, this::known), line, cell));
        } catch (InvalidValueException e) {
            flaws.add(new RowError(line, column.label(), cell.quoted() + " " + e.getMessage()));
            unreadable.add(column.target().isOfRecipient() ? "recipients" : column.path());
            return Optional.empty();
        }
    }

    private @Nullable String known(TargetField target) {
        Given given = fields.get(target.path);
        JsonNode value = given != null ? given.value() : reader.defaults().get(target.path);
        return value == null ? null : value.asString();
    }

    private void takeCurrencyFromAmount() {
        Given amount = fields.get(TargetField.AMOUNT.path);
        if (amount == null) {
            return;
        }
        try {
            AmountParser.currencyOf(amount.cell()).map(StringNode::valueOf).ifPresent(code -> {
                Given currency =
                        fields.putIfAbsent(TargetField.CURRENCY.path, new Given(code, amount.line(), amount.cell()));
                if (currency != null && !currency.value().equals(code)) {
                    throw new InvalidValueException(
                            "is not in " + currency.value().asString() + ", the contract's currency");
                }
            });
        } catch (InvalidValueException e) {
            flaws.add(flawAt(amount.line(), TargetField.AMOUNT.path, amount.cell(), requireNonNull(e.getMessage())));
        }
    }

    /** A CRM's "Owner" holds an address or a name, and a name alone cannot be written to. */
    private void takeOwner() {
        if (!fields.containsKey(TargetField.OWNER_EMAIL.path)) {
            Given owner = fields.remove(TargetField.OWNER_NAME.path);
            if (owner != null && owner.cell().text().contains("@")) {
                fields.put(TargetField.OWNER_EMAIL.path, owner);
            }
        }
    }

    /** Nothing for a field that is absent only because its cell was unreadable, which has been said already. */
    private Optional<RowError> locate(FieldError problem) {
        if (unreadable.contains(problem.field())) {
            return Optional.empty();
        }
        Matcher recipient = RECIPIENT.matcher(problem.field());
        if (recipient.matches()) {
            Row row = List.copyOf(recipients.values()).get(Integer.parseInt(recipient.group(1)));
            int index = columns.stream().map(Column::path).toList().indexOf(recipient.group(2));
            return Optional.of(
                    index < 0
                            ? unreachable(row.line())
                            : flawAt(row.line(), recipient.group(2), row.cell(index), problem.message()));
        }
        if (problem.field().equals("recipients") && recipients.isEmpty()) {
            return Optional.of(unreachable(firstLine));
        }
        String path = problem.field().replaceFirst("\\[\\d+]$", "");
        Given given = fields.getOrDefault(path, new Given(NullNode.instance, firstLine, Cell.BLANK));
        return Optional.of(flawAt(given.line(), path, given.cell(), problem.message()));
    }

    private RowError unreachable(int line) {
        return flawAt(line, TargetField.EMAIL.path, Cell.BLANK, "or phone is required");
    }

    private RowError flawAt(int line, String path, Cell cell, String message) {
        String column = columns.stream()
                .filter(candidate -> candidate.path().equals(path))
                .findFirst()
                .map(Column::label)
                .orElse(null);
        return new RowError(
                line,
                column,
                (cell.isBlank() || column == null ? path + " " : "")
                        + (cell.isBlank() ? "" : cell.quoted() + " ")
                        + message);
    }
}
