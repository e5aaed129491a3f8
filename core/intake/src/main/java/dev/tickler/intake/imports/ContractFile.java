package dev.tickler.intake.imports;

import dev.tickler.intake.imports.draft.EventDrafts;
import dev.tickler.intake.imports.file.CsvReader;
import dev.tickler.intake.imports.file.InvalidFileException;
import dev.tickler.intake.imports.file.JsonLinesReader;
import dev.tickler.intake.imports.file.XlsxReader;
import dev.tickler.intake.imports.table.CellReader;
import dev.tickler.intake.imports.table.ContractTable;
import dev.tickler.intake.imports.table.HeaderMapper;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;

/** Reads a whole file of any supported format, in one pass. */
public final class ContractFile {
    private ContractFile() {}

    /** Throws an {@link InvalidFileException}. The notes tell the user what was skipped and how headings were read. */
    public static EventDrafts read(Path file, FileLayout layout, Consumer<String> notes) throws IOException {
        try {
            EventDrafts drafts = readByExtension(file, layout, notes);
            if (drafts.count() == 0) {
                throw new InvalidFileException("The file has a header, but no contracts.");
            }
            return drafts;
        } catch (CharacterCodingException e) {
            throw new InvalidFileException(
                    "The file is not text in " + layout.encoding() + ". Save it as \"CSV UTF-8\", or name its"
                            + " encoding: for Excel's plain CSV that is usually --encoding windows-1252.");
        }
    }

    private static EventDrafts readByExtension(Path file, FileLayout layout, Consumer<String> notes)
            throws IOException {
        HeaderMapper headerMapper = new HeaderMapper(layout.map(), layout.ignore());
        ContractTable table = new ContractTable(
                headerMapper, new CellReader(layout.dateOrder(), layout.decimalMark(), layout.defaults()), notes);
        switch (FilenameUtils.getExtension(file.toString()).toLowerCase(Locale.ROOT)) {
            case "xlsx", "xlsm" -> XlsxReader.read(file, layout.sheet(), notes, table);
            case "xls", "xlsb", "ods", "numbers" ->
                throw new InvalidFileException("This kind of workbook is not read. Save it as xlsx or CSV.");
            case "jsonl", "ndjson", "json" -> {
                List<JsonLinesReader.Line> lines = JsonLinesReader.read(file, layout.encoding());
                if (JsonLinesReader.areEvents(lines)) {
                    if (!layout.map().isEmpty()
                            || !layout.ignore().isEmpty()
                            || !layout.defaults().isEmpty()) {
                        throw new InvalidFileException(
                                "The file holds whole events, and --map, --ignore and --default are for rows.");
                    }
                    return EventLines.draftsOf(lines);
                }
                JsonLinesReader.drainAsTable(lines, table);
            }
            default -> CsvReader.read(file, layout.encoding(), headerMapper::knows, table);
        }
        return table.finish();
    }
}
