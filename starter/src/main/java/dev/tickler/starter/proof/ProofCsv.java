package dev.tickler.starter.proof;

import dev.tickler.starter.contracts.ReminderView;
import dev.tickler.starter.listing.CsvExport;
import dev.tickler.starter.listing.CsvExport.Column;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Writes proof of notice for a spreadsheet. */
public final class ProofCsv {
    private static final CsvExport<ProofService.Line> CSV = new CsvExport<>(List.of(
            new Column<>("tenantId", line -> line.reminder().key().contract().tenantId()),
            new Column<>("contractId", line -> line.reminder().key().contract().contractId()),
            new Column<>("customer", ProofService.Line::customer),
            new Column<>("renewalDate", line -> line.reminder().key().renewalDate()),
            new Column<>("deadline", line -> line.reminder().plan().renewal().deadline()),
            new Column<>("step", line -> line.reminder().key().step()),
            new Column<>("channel", line -> line.reminder().key().channel()),
            new Column<>("to", line -> ReminderView.addressOf(line.reminder().key())),
            new Column<>("dueAt", line -> line.reminder().plan().dueAt()),
            new Column<>("attemptedAt", line -> line.attempt().startedAt()),
            new Column<>("result", line -> line.attempt().result()),
            new Column<>("answer", line -> line.attempt().answer()),
            new Column<>("messageId", line -> line.attempt().messageId()),
            new Column<>("idempotencyKey", line -> line.reminder().id().idempotencyKey()),
            new Column<>("subject", line -> line.attempt().wording().subject()),
            new Column<>("text", line -> line.attempt().wording().text())));

    private ProofCsv() {}

    public static void send(String name, Stream<ProofService.Line> lines, HttpServletResponse response)
            throws IOException {
        CSV.send("proof-" + name, lines, response);
    }
}
