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

/** Builds one event from all the rows of one contract, and remembers which line each value came from. */
final class ContractRows {
    private static final Pattern RECIPIENT = Pattern.compile("recipients\\[(\\d+)]\\.?(.*)");

    /** One more than validation allows, so that it still reports too many recipients. */
    private static final int MAX_RECIPIENTS = 101;

    private record FieldValue(JsonNode value, int line, Cell cell) {}

    private final List<Column> columns;
    private final CellReader reader;
    private final List<Row> rows;
    private final int firstLine;
    private final Map<String, FieldValue> fields = new LinkedHashMap<>();
    private final Map<ObjectNode, Row> recipients = new LinkedHashMap<>();
    private final Set<String> unreadable = new HashSet<>();
    private final List<RowError> errors = new ArrayList<>();

    /** Each row has one cell for each column, unless it has a defect. */
    ContractRows(List<Column> columns, CellReader reader, List<Row> rows) {
        this.columns = columns;
        this.reader = reader;
        this.rows = rows.stream().filter(row -> row.defect() == null).toList();
        firstLine = (this.rows.isEmpty() ? rows : this.rows).getFirst().line();
        rows.stream()
                .filter(row -> row.defect() != null)
                .forEach(row -> errors.add(new RowError(row.line(), null, "the row " + row.defect())));
    }

    EventDraft draft() {
        if (rows.isEmpty()) {
            return EventDraft.unreadable(errors);
        }
        readFields(TargetField::isEnvelopeField);
        boolean cancelled =
                Stream.of(TargetField.TYPE, TargetField.STATUS)
                        .map(target -> fields.remove(target.path))
                        .toList()
                        .stream()
                        .anyMatch(field -> field != null && field.value().equals(BooleanNode.TRUE));
        ObjectNode event = JsonNodeFactory.instance.objectNode();
        event.put("type", cancelled ? EventReader.CANCELLED : EventReader.UPSERTED);
        // A cancel is never rejected because of the other cells in its row.
        if (!cancelled) {
            readFields(target -> !target.isEnvelopeField() && !target.isRecipientField());
            inferCurrencyFromAmount();
            inferOwnerEmail();
            reader.defaults()
                    .forEach((path, value) -> fields.putIfAbsent(path, new FieldValue(value, firstLine, Cell.BLANK)));
            rows.forEach(this::readRecipient);
        }
        fields.forEach((path, field) -> {
            String[] names = path.split("\\.", 2);
            (names.length == 1 ? event : event.withObjectProperty(names[0]))
                    .set(names[names.length - 1], field.value());
        });
        if (!cancelled) {
            event.putArray("recipients")
                    .addAll(recipients.keySet().stream().limit(MAX_RECIPIENTS).toList());
        }
        return new EventDraft(firstLine, event, errors, this::locate);
    }

    private void readFields(Predicate<TargetField> wanted) {
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            if (wanted.test(column.target())) {
                for (Row row : rows) {
                    read(column, row.line(), row.cell(i)).ifPresent(field -> putOrReportConflict(column, field));
                }
            }
        }
    }

    private void putOrReportConflict(Column column, FieldValue field) {
        FieldValue first = fields.putIfAbsent(column.path(), field);
        if (first != null && !first.value().equals(field.value())) {
            errors.add(new RowError(
                    field.line(),
                    column.label(),
                    field.cell().quoted() + " differs from " + first.cell().quoted() + " in line " + first.line()
                            + ", a row of the same contract"));
        }
    }

    private void readRecipient(Row row) {
        ObjectNode recipient = JsonNodeFactory.instance.objectNode();
        int errorsBefore = errors.size();
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            if (column.target().isRecipientField()) {
                read(column, row.line(), row.cell(i)).ifPresent(field -> recipient.set(column.path(), field.value()));
            }
        }
        if (recipient.has("email")
                || recipient.has("phone")
                || (recipient.has("name") && errors.size() == errorsBefore)) {
            recipients.putIfAbsent(recipient, row);
        }
    }

    private Optional<FieldValue> read(Column column, int line, Cell cell) {
        if (cell.isBlank() || (column.target().allowsPlaceholder() && KeywordParser.isPlaceholder(cell.text()))) {
            return Optional.empty();
        }
        try {
            return Optional.of(new FieldValue(reader.read(column.target(), cell, this::known), line, cell));
        } catch (InvalidValueException e) {
            errors.add(new RowError(line, column.label(), cell.quoted() + " " + e.getMessage()));
            unreadable.add(column.target().isRecipientField() ? "recipients" : column.path());
            return Optional.empty();
        }
    }

    private @Nullable String known(TargetField target) {
        FieldValue field = fields.get(target.path);
        JsonNode value = field != null ? field.value() : reader.defaults().get(target.path);
        return value == null ? null : value.asString();
    }

    private void inferCurrencyFromAmount() {
        FieldValue amount = fields.get(TargetField.AMOUNT.path);
        if (amount == null) {
            return;
        }
        try {
            AmountParser.currencyOf(amount.cell()).map(StringNode::valueOf).ifPresent(code -> {
                FieldValue currency = fields.putIfAbsent(
                        TargetField.CURRENCY.path, new FieldValue(code, amount.line(), amount.cell()));
                if (currency != null && !currency.value().equals(code)) {
                    throw new InvalidValueException(
                            "is not in " + currency.value().asString() + ", the contract's currency");
                }
            });
        } catch (InvalidValueException e) {
            errors.add(errorAt(amount.line(), TargetField.AMOUNT.path, amount.cell(), requireNonNull(e.getMessage())));
        }
    }

    /** A CRM's "Owner" column holds an address or a name. A name alone is dropped, because it cannot be emailed. */
    private void inferOwnerEmail() {
        if (!fields.containsKey(TargetField.OWNER_EMAIL.path)) {
            FieldValue owner = fields.remove(TargetField.OWNER_NAME.path);
            if (owner != null && owner.cell().text().contains("@")) {
                fields.put(TargetField.OWNER_EMAIL.path, owner);
            }
        }
    }

    /** Finds the cell that caused a problem. Empty if that cell was unreadable, which has been reported already. */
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
                            ? missingAddress(row.line())
                            : errorAt(row.line(), recipient.group(2), row.cell(index), problem.message()));
        }
        if (problem.field().equals("recipients") && recipients.isEmpty()) {
            return Optional.of(missingAddress(firstLine));
        }
        String path = problem.field().replaceFirst("\\[\\d+]$", "");
        FieldValue field = fields.getOrDefault(path, new FieldValue(NullNode.instance, firstLine, Cell.BLANK));
        return Optional.of(errorAt(field.line(), path, field.cell(), problem.message()));
    }

    private RowError missingAddress(int line) {
        return errorAt(line, TargetField.EMAIL.path, Cell.BLANK, "or phone is required");
    }

    private RowError errorAt(int line, String path, Cell cell, String message) {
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
