package dev.tickler.intake.imports.table;

import static java.util.stream.Collectors.joining;

import dev.tickler.intake.imports.draft.ContractGrouper;
import dev.tickler.intake.imports.draft.EventDrafts;
import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.FileLimits;
import dev.tickler.intake.imports.file.InvalidFileException;
import dev.tickler.intake.imports.file.Row;
import dev.tickler.intake.imports.parsing.KeywordParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Receives a file's rows, finds the header among the first of them, and groups the rest by contract. */
public final class ContractTable implements Consumer<Row> {
    /** The header must be among this many rows. */
    private static final int MAX_HEADER_ROW = 50;

    private static final Set<String> TOTALS =
            KeywordParser.setOf("total totals grandtotal subtotal sum summe gesamt gesamtsumme totalgeneral");

    private final HeaderMapper headerMapper;
    private final CellReader cells;
    private final Consumer<String> notes;
    private final List<Row> firstRows = new ArrayList<>();
    private final ContractGrouper<byte[]> rows = new ContractGrouper<>();
    private @Nullable Row header;
    private List<Column> columns = List.of();
    private int totalsRows;

    public ContractTable(HeaderMapper headerMapper, CellReader cells, Consumer<String> notes) {
        this.headerMapper = headerMapper;
        this.cells = cells;
        this.notes = notes;
    }

    @Override
    public void accept(Row row) {
        if (row.isBlank()) {
            return;
        }
        if (header != null) {
            addRow(row, header);
            return;
        }
        firstRows.add(row);
        if (firstRows.size() == MAX_HEADER_ROW) {
            findHeader();
        }
    }

    /** Call it after the last row. */
    public EventDrafts finish() {
        if (header == null) {
            findHeader();
        }
        if (totalsRows > 0) {
            notes.accept("Left out " + (totalsRows == 1 ? "a row" : totalsRows + " rows") + " of totals.");
        }
        columns.forEach(cells::requireUnambiguous);
        return new EventDrafts(
                rows.size(),
                () -> rows.groups()
                        .map(group -> new ContractRows(
                                        columns,
                                        cells,
                                        group.stream().map(Row::unpack).toList())
                                .draft()));
    }

    private void findHeader() {
        if (firstRows.isEmpty()) {
            throw new InvalidFileException("The file is empty.");
        }
        Row found = Collections.max(
                firstRows,
                Comparator.comparingLong(row -> row.cells().stream()
                        .map(Cell::text)
                        .distinct()
                        .filter(headerMapper::knows)
                        .count()));
        header = found;
        if (firstRows.indexOf(found) > 0) {
            notes.accept("The header is in line " + found.line() + "; what is above it is left out.");
        }
        columns = headerMapper.columnsOf(found, notes);
        String synonyms = columns.stream()
                .filter(column -> !KeywordParser.key(column.heading()).equals(KeywordParser.key(column.path())))
                .map(column -> "\"" + column.heading() + "\" as " + column.path())
                .collect(joining(", "));
        if (!synonyms.isEmpty()) {
            notes.accept("Reading " + synonyms + ".");
        }
        firstRows.subList(firstRows.indexOf(found) + 1, firstRows.size()).forEach(row -> addRow(row, found));
    }

    private void addRow(Row row, Row headerRow) {
        // Exports that were pasted together repeat their header.
        if (row.cells().equals(headerRow.cells())) {
            return;
        }
        if (isTotals(row)) {
            totalsRows++;
            return;
        }
        String defect =
                row.defect() != null ? row.defect() : defectOf(row, headerRow).orElse(null);
        List<Cell> kept = new ArrayList<>();
        if (defect == null) {
            for (Column column : columns) {
                kept.add(row.cell(column.index()));
                cells.observe(column, row.line(), kept.getLast());
            }
        }
        rows.add(row.cell(columns.getFirst().index()).text(), new Row(row.line(), kept, defect).pack());
    }

    /** A value past the last heading means that the earlier values may have shifted into the wrong columns. */
    private Optional<String> defectOf(Row row, Row headerRow) {
        for (int i = row.cells().size() - 1; i >= 0 && headerRow.cell(i).isBlank(); i--) {
            if (!row.cell(i).isBlank()) {
                return Optional.of(
                        "has " + row.cell(i).quoted() + " in column " + Column.letters(i)
                                + ", past the last heading. Give that column a heading, or put quotes around a value that contains the separator");
            }
        }
        return columns.stream()
                .filter(column -> row.cell(column.index()).text().length() > FileLimits.MAX_CELL_CHARACTERS)
                .findFirst()
                .map(column ->
                        "has more than " + FileLimits.MAX_CELL_CHARACTERS + " characters in column " + column.label());
    }

    /** A row of totals has no contract id, and holds only sums and perhaps the word "Total". */
    private boolean isTotals(Row row) {
        Cell id = row.cell(columns.getFirst().index());
        if (!id.isBlank() && !TOTALS.contains(KeywordParser.key(id.text()))) {
            return false;
        }
        List<Column> filled = columns.stream()
                .filter(column -> !row.cell(column.index()).isBlank())
                .toList();
        if (row.cells().stream().noneMatch(cell -> TOTALS.contains(KeywordParser.key(cell.text())))) {
            return filled.size() == 1 && filled.getFirst().target() == TargetField.AMOUNT;
        }
        return filled.stream()
                .filter(column -> column.target() == TargetField.RENEWAL_DATE
                        || column.target() == TargetField.EMAIL
                        || column.target() == TargetField.STATUS)
                .allMatch(column -> TOTALS.contains(
                        KeywordParser.key(row.cell(column.index()).text())));
    }
}
