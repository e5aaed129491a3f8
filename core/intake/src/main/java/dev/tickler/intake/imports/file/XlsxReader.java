package dev.tickler.intake.imports.file;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads one sheet of an xlsx workbook, as a stream. */
public final class XlsxReader {
    /** Marks a formula whose result was not saved. Some programs write workbooks that way. */
    public static final String NO_RESULT = "#FORMULA!";

    /** Day 0 of the serial numbers that spreadsheets keep dates as. */
    public static final LocalDate EPOCH = LocalDate.of(1899, 12, 30);

    private static final LocalDate MAC_EPOCH = LocalDate.of(1904, 1, 1);
    private static final MathContext DISPLAY_PRECISION = new MathContext(15);
    private static final Pattern LITERALS = Pattern.compile("\"[^\"]*\"|\\[[^]]*]|[\\\\_*].");
    private static final Pattern DATE_PART = Pattern.compile("(?i)[dyh]");

    private final LocalDate epoch;
    private final Map<String, Boolean> dateFormats = new HashMap<>();

    private XlsxReader(boolean date1904) {
        epoch = date1904 ? MAC_EPOCH : EPOCH;
    }

    public static void read(Path file, @Nullable String sheetName, Consumer<String> notes, Consumer<Row> rows)
            throws IOException {
        try {
            rejectZipBomb(file);
            try (ReadableWorkbook book = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
                    var stream = chooseSheet(book, sheetName, notes).openStream()) {
                XlsxReader sheet = new XlsxReader(book.isDate1904());
                stream.forEach(row -> {
                    FileLimits.checkLine(row.getRowNum());
                    FileLimits.checkColumns(row.getRowNum(), row.getCellCount());
                    rows.accept(new Row(
                            row.getRowNum(), row.stream().map(sheet::cell).toList(), null));
                });
            }
        } catch (ZipException | ExcelReaderException | NoSuchElementException e) {
            throw new InvalidFileException(
                    "This is not an xlsx workbook, or it is damaged or has a password. Save it again as xlsx or CSV.");
        }
    }

    /** Rejects a zip bomb. It unpacks the file to measure it, because an archive can declare false sizes. */
    private static void rejectZipBomb(Path file) throws IOException {
        long limit = Math.min(
                FileLimits.MAX_UNPACKED_BYTES, FileLimits.MAX_UNPACKED_RATIO * Math.max(Files.size(file), 200_000));
        long left = limit;
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                left -= IOUtils.skip(zip.getInputStream(entry), left + 1);
                if (left < 0) {
                    throw new InvalidFileException("The workbook unpacks to more than " + limit / 1_000_000
                            + " MB, the limit for a file of its size. Save it as CSV.");
                }
            }
        }
    }

    private static Sheet chooseSheet(ReadableWorkbook book, @Nullable String name, Consumer<String> notes) {
        List<Sheet> visible = book.getSheets()
                .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                .toList();
        String names =
                visible.stream().map(sheet -> Cell.of(sheet.getName()).quoted()).collect(joining(", "));
        if (name != null) {
            return book.getSheets()
                    .filter(sheet -> sheet.getName().equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new InvalidFileException(
                            "No sheet is called \"" + name + "\". The sheets are " + names + "."));
        }
        if (visible.size() > 1) {
            notes.accept("Reading the first of the sheets " + names + ". --sheet picks another.");
        }
        return visible.getFirst();
    }

    private Cell cell(org.dhatim.fastexcel.reader.@Nullable Cell cell) {
        if (cell == null) {
            return Cell.BLANK;
        }
        return switch (cell.getValue()) {
            case null ->
                cell.getType() == CellType.FORMULA || cell.getType() == CellType.ERROR
                        ? Cell.of(NO_RESULT)
                        : Cell.BLANK;
            case BigDecimal number ->
                number(number.round(DISPLAY_PRECISION), requireNonNullElse(cell.getDataFormatString(), ""));
            case Object other -> Cell.of(other.toString());
        };
    }

    private Cell number(BigDecimal number, String format) {
        double days = number.doubleValue();
        if (days >= 0 && days < 1_000_000 && dateFormats.computeIfAbsent(format, XlsxReader::showsDate)) {
            LocalDateTime time = epoch.atStartOfDay().plusSeconds(Math.round(days * 86_400));
            if (days < 1) {
                return Cell.of(time.toLocalTime().toString());
            }
            return Cell.of(
                    time.toLocalTime().equals(LocalTime.MIDNIGHT)
                            ? time.toLocalDate().toString()
                            : time.toString());
        }
        Cell cell = Cell.of(number);
        // A format such as 00000 is how a sheet shows the leading zeros of an id or a phone number.
        int padding = format.length() - cell.text().length();
        return padding > 0 && format.matches("0+") && cell.text().matches("\\d+")
                ? Cell.of("0".repeat(padding) + cell.text())
                : cell;
    }

    private static boolean showsDate(String format) {
        return DATE_PART.matcher(LITERALS.matcher(format).replaceAll("")).find();
    }
}
