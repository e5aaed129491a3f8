package dev.tickler.starter.listing;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** Streams rows as a CSV file that is safe to open in a spreadsheet. */
public record CsvExport<T>(List<Column<T>> columns) {
    /** Without it, Excel reads UTF-8 as the machine's own code page. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]|[\\t\\r]");

    /** A null value is written as an empty cell. */
    public record Column<T>(String name, Function<T, @Nullable Object> value) {}

    public void send(String fileName, Stream<T> rows, HttpServletResponse response) throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename(fileName.replaceAll("[^\\w-]", "_") + ".csv")
                        .build()
                        .toString());
        // The writer is not closed, because after a failure that would make a partial file look complete.
        Writer out = new OutputStreamWriter(response.getOutputStream(), UTF_8);
        out.write(BYTE_ORDER_MARK);
        CSVPrinter csv = new CSVPrinter(out, CSVFormat.RFC4180);
        csv.printRecord(columns.stream().map(Column::name).toList());
        for (Iterator<T> rest = rows.iterator(); rest.hasNext(); ) {
            T row = rest.next();
            csv.printRecord(columns.stream()
                    .map(column -> asText(Objects.toString(column.value().apply(row), "")))
                    .toList());
        }
        csv.flush();
    }

    /** An apostrophe keeps a spreadsheet from running the cell as a formula. */
    static String asText(String cell) {
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }
}
