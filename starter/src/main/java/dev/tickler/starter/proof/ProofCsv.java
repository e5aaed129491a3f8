package dev.tickler.starter.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tickler.starter.contracts.ReminderView;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;

/** Writes proof of notice for a spreadsheet. */
public final class ProofCsv {
    /** Without it, Excel reads UTF-8 as the machine's own code page. */
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private static final Pattern FORMULA = Pattern.compile("\\s*[=+@-]|[\\t\\r]");

    private record Column(String name, Function<Proofs.Line, Object> value) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("tenantId", line -> line.reminder().slot().contract().tenantId()),
            new Column("contractId", line -> line.reminder().slot().contract().contractId()),
            new Column("customer", Proofs.Line::customer),
            new Column("renewalDate", line -> line.reminder().slot().renewalDate()),
            new Column("deadline", line -> line.reminder().plan().renewal().deadline()),
            new Column("step", line -> line.reminder().slot().step()),
            new Column("channel", line -> line.reminder().slot().channel()),
            new Column("to", line -> ReminderView.addressOf(line.reminder().slot())),
            new Column("dueAt", line -> line.reminder().plan().dueAt()),
            new Column("attemptedAt", line -> line.attempt().startedAt()),
            new Column("result", line -> line.attempt().result()),
            new Column("answer", line -> line.attempt().answer()),
            new Column("messageId", line -> requireNonNullElse(line.attempt().messageId(), "")),
            new Column("idempotencyKey", line -> line.reminder().id().idempotencyKey()),
            new Column("subject", line -> line.attempt().wording().subject()),
            new Column("text", line -> line.attempt().wording().text()));

    private ProofCsv() {}

    public static void send(String name, Stream<Proofs.Line> lines, HttpServletResponse response) throws IOException {
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(
                HttpHeaders.CONTENT_DISPOSITION,
                ContentDisposition.attachment()
                        .filename("proof-" + name.replaceAll("[^\\w-]", "_") + ".csv")
                        .build()
                        .toString());
        // Never closed here: after a failure half-way, that would pass off part of the file as the whole.
        Writer out = new OutputStreamWriter(response.getOutputStream(), UTF_8);
        out.write(BYTE_ORDER_MARK);
        CSVPrinter csv = new CSVPrinter(out, CSVFormat.RFC4180);
        csv.printRecord(COLUMNS.stream().map(Column::name).toList());
        for (Iterator<Proofs.Line> rest = lines.iterator(); rest.hasNext(); ) {
            Proofs.Line line = rest.next();
            csv.printRecord(COLUMNS.stream()
                    .map(column -> asText(column.value().apply(line).toString()))
                    .toList());
        }
        csv.flush();
    }

    /** An apostrophe keeps a spreadsheet from running the cell as a formula. */
    static String asText(String cell) {
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }
}
