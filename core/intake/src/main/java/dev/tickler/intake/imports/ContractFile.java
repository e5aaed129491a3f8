package dev.tickler.intake.imports;

import dev.tickler.intake.imports.draft.Drafts;
import dev.tickler.intake.imports.file.BadFile;
import dev.tickler.intake.imports.file.Delimited;
import dev.tickler.intake.imports.file.JsonLines;
import dev.tickler.intake.imports.file.Spreadsheet;
import dev.tickler.intake.imports.table.CellReader;
import dev.tickler.intake.imports.table.Headings;
import dev.tickler.intake.imports.table.Table;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;

/** Reads a file of any supported kind, once and to its end. */
public final class ContractFile {
    private ContractFile() {}

    /** Throws a {@link BadFile}. The notes say what was left out or taken for something else. */
    public static Drafts read(Path file, Layout layout, Consumer<String> notes) throws IOException {
        try {
            Drafts drafts = byKind(file, layout, notes);
            if (drafts.count() == 0) {
                throw new BadFile("The file has a header, but no contracts.");
            }
            return drafts;
        } catch (CharacterCodingException e) {
            throw new BadFile("The file is not text in " + layout.encoding() + ". Save it as \"CSV UTF-8\", or name its"
                    + " encoding: for Excel's plain CSV that is usually --encoding windows-1252.");
        }
    }

    private static Drafts byKind(Path file, Layout layout, Consumer<String> notes) throws IOException {
        Headings headings = new Headings(layout.map(), layout.ignore());
        Table table =
                new Table(headings, new CellReader(layout.dateOrder(), layout.decimalMark(), layout.defaults()), notes);
        switch (FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT)) {
            case "xlsx", "xlsm" -> Spreadsheet.read(file, layout.sheet(), notes, table);
            case "xls", "xlsb", "ods", "numbers" ->
                throw new BadFile("This kind of workbook is not read. Save it as xlsx or CSV.");
            case "jsonl", "ndjson", "json" -> {
                List<JsonLines.Line> lines = JsonLines.read(file, layout.encoding());
                if (JsonLines.areEvents(lines)) {
                    if (!layout.map().isEmpty()
                            || !layout.ignore().isEmpty()
                            || !layout.defaults().isEmpty()) {
                        throw new BadFile(
                                "The file holds whole events, and --map, --ignore and --default are for rows.");
                    }
                    return EventLines.draftsOf(lines);
                }
                JsonLines.drainAsTable(lines, table);
            }
            default -> Delimited.read(file, layout.encoding(), headings::knows, table);
        }
        return table.finish();
    }
}
