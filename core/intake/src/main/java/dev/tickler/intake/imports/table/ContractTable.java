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

/** Takes a file's rows, finds the header among the first, and gathers the rest by contract. */
public final class ContractTable implements Consumer<Row> {
    /** How far down the header may be. */
    private static final int TOP_ROWS = 50;

    private static final Set<String> TOTALS =
            KeywordParser.setOf("total totals grandtotal subtotal sum summe gesamt gesamtsumme totalgeneral");

    private final HeaderMapper headings;
    private final CellReader cells;
    private final Consumer<String> notes;
    private final List<Row> top = new ArrayList<>();
    private final ContractGrouper<byte[]> rows = new ContractGrouper<>();
    private @Nullable Row header;
    private List<Column> columns = List.of();
    private int totals;

    public ContractTable(HeaderMapper headings, CellReader cells, Consumer<String> notes) {
        this.headings = headings;
        this.cells = cells;
        this.notes = notes;
    }

    @Override
    public void accept(Row row) {
        if (row.isBlank()) {
            return;
        }
        if (header != null) {
            keep(row, header);
            return;
        }
        top.add(row);
        if (top.size() == TOP_ROWS) {
            findHeader();
        }
    }

    /** To be called after the last row. */
    public EventDrafts finish() {
        if (header == null) {
            findHeader();
        }
        if (totals > 0) {
            notes.accept("Left out " + (totals == 1 ? "a row" : totals + " rows") + " of totals.");
        }
        columns.forEach(cells::requireSettled);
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
        if (top.isEmpty()) {
            throw new InvalidFileException("The file is empty.");
        }
        Row found = Collections.max(
                top,
                Comparator.comparingLong(row -> row.cells().stream()
                        .map(Cell::text)
                        .distinct()
                        .filter(headings::knows)
                        .count()));
        header = found;
        if (top.indexOf(found) > 0) {
            notes.accept("The header is in line " + found.line() + "; what is above it is left out.");
        }
        columns = headings.columnsOf(found, notes);
        String synonyms = columns.stream()
                .filter(column -> !KeywordParser.key(column.heading()).equals(KeywordParser.key(column.path())))
                .map(column -> "\"" + column.heading() + "\" as " + column.path())
                .collect(joining(", "));
        if (!synonyms.isEmpty()) {
            notes.accept("Reading " + synonyms + ".");
        }
        top.subList(top.indexOf(found) + 1, top.size()).forEach(row -> keep(row, found));
    }

    private void keep(Row row, Row heads) {
        // Exports that were pasted together repeat their header.
        if (row.cells().equals(heads.cells())) {
            return;
        }
        if (isTotals(row)) {
            totals++;
            return;
        }
        String defect =
                row.defect() != null ? row.defect() : defectOf(row, heads).orElse(null);
        List<Cell> kept = new ArrayList<>();
        if (defect == null) {
            for (Column column : columns) {
                kept.add(row.cell(column.index()));
                cells.observe(column, row.line(), kept.getLast());
            }
        }
        rows.add(row.cell(columns.getFirst().index()).text(), new Row(row.line(), kept, defect).pack());
    }

    /** A value past the last heading shows that the ones before it may have slipped into the wrong columns. */
    private Optional<String> defectOf(Row row, Row heads) {
        for (int i = row.cells().size() - 1; i >= 0 && heads.cell(i).isBlank(); i--) {
            if (!row.cell(i).isBlank()) {
                return Optional.of(
                        "has " + row.cell(i).quoted() + " in column " + Column.letters(i)
                                + ", past the last heading. Give that column a heading, or put quotes around a value that contains the separator");
            }
        }
        return columns.stream()
                .filter(column -> row.cell(column.index()).text().length() > FileLimits.CELL_CHARACTERS)
                .findFirst()
                .map(column ->
                        "has more than " + FileLimits.CELL_CHARACTERS + " characters in column " + column.label());
    }

    /** No contract's id, and nothing but sums and perhaps the word "Total". */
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
