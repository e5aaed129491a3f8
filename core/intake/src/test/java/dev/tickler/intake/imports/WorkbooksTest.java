package dev.tickler.intake.imports;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkbooksTest {
    private final DryRunFixture run;

    WorkbooksTest(@TempDir Path folder) {
        run = new DryRunFixture(folder);
    }

    @Test
    void readsCellsAsTheSheetShowsThem() throws IOException {
        run.sheet = "contracts";

        run.of("book.XLSX", workbook());

        assertThat(run.events)
                .singleElement()
                .satisfies(event -> assertThat(event.toString())
                        .contains(
                                "\"contractId\":\"00042\"",
                                "\"renewalDate\":\"2027-04-03\"",
                                "\"amount\":\"1.234\"",
                                "\"phone\":\"+12025550143\",\"smsConsent\":true"));
        assertThat(run.errors).singleElement().asString().contains("line 5, column D (Amount)", "formula");
    }

    @Test
    void saysWhichSheetsThereAre() {
        assertThatThrownBy(() -> run.of("book.xlsx", workbook())).hasMessageContaining("No column gives contractId");
        assertThat(run.notes).anyMatch(note -> note.contains("\"Cover\", \"Contracts\"") && note.contains("--sheet"));
    }

    @Test
    void refusesAFileThatIsNotAWorkbook() {
        assertThatThrownBy(() -> run.of("book.xlsx", "a,b".getBytes(UTF_8)))
                .hasMessageContaining("not an xlsx workbook");
        assertThatThrownBy(() -> run.of("book.xlsx", zipOf(10))).hasMessageContaining("not an xlsx workbook");
    }

    @Test
    void refusesAZipBomb() {
        assertThatThrownBy(() -> run.of("book.xlsx", zipOf(25_000_000)))
                .hasMessageContaining("unpacks to more than 20 MB");
    }

    private static byte[] workbook() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("Cover").value(0, 0, "Renewals");
            Worksheet sheet = book.newWorksheet("Contracts");
            sheet.value(0, 0, "All contracts");
            List<String> headings =
                    List.of("Contract ID", "Customer", "Renewal Date", "Amount", "Phone", "SMS Consent");
            headings.forEach(heading -> sheet.value(2, headings.indexOf(heading), heading));
            for (int row = 3; row <= 4; row++) {
                sheet.value(row, 0, 39 + row);
                sheet.style(row, 0).format("00000").set();
                sheet.value(row, 1, "A");
                sheet.value(row, 2, LocalDate.of(2027, 4, 3));
                sheet.style(row, 2).format("dd/mm/yyyy").set();
                sheet.value(row, 4, 12025550143.0);
                sheet.value(row, 5, true);
            }
            sheet.value(3, 3, Math.nextUp(1.234));
            sheet.formula(4, 3, "D4*2");
        }
        return bytes.toByteArray();
    }

    private static byte[] zipOf(int size) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            zip.write(new byte[size]);
        }
        return bytes.toByteArray();
    }
}
