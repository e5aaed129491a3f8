package dev.tickler.intake.imports;

import static dev.tickler.intake.imports.DryRunFixture.HEADER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.intake.imports.file.InvalidFileException;
import dev.tickler.intake.imports.parsing.DateParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

class TablesTest {
    private static final String ROW = "C-1,Müller,2027-06-30,a@example.com";

    private final DryRunFixture run;

    TablesTest(@TempDir Path folder) {
        run = new DryRunFixture(folder);
    }

    @Test
    void readsTheHeaderBehindAByteOrderMarkAndAsksForTheDateOrder() throws IOException {
        String file = "\uFEFF" + HEADER
                + "\r\nC-1,\"Doe, Jane\",03/04/2027,a@example.com\r\nC-2,B,05/06/2027,b@example.com\r\n";
        assertThatThrownBy(() -> run.csv(file))
                .isInstanceOf(InvalidFileException.class)
                .hasMessageContainingAll("line 2", "03/04/2027", "ambiguous", "--date-order dmy", "--date-order mdy");

        run.dateOrder = DateParser.Order.DMY;

        assertThat(run.csv(file).values("/renewalDate")).containsExactly("2027-04-03", "2027-06-05");
        assertThat(run.values("/customer")).containsExactly("Doe, Jane", "B");
    }

    static Stream<String> equivalentFiles() {
        String clean = HEADER + "\n" + ROW;
        return Stream.of(
                clean.replace(',', ';'),
                clean.replace(',', '\t'),
                "sep=|\n" + clean.replace(',', '|'),
                clean.replace(",", ", ").replace("\n", "\r"),
                clean.replace("ü", "u\u0308"),
                "Renewals, by customer\n\n" + HEADER + ",,\n,,,\n" + ROW + ",,\nTotal,1\n",
                clean + "\n" + clean,
                "E-MAIL,Account Name,renewal_date,Notes,Contract #\nA@example.com,Müller,30 June 2027,call,C-1");
    }

    @ParameterizedTest
    @MethodSource("equivalentFiles")
    void givesTheSameEventHoweverTheFileWasSaved(String file) throws IOException {
        ObjectNode clean = run.csv(HEADER, ROW).events.getFirst();

        assertThat(run.csv(file).events).containsExactly(clean);
        assertThat(run.errors).isEmpty();
    }

    @Test
    void decodesByTheByteOrderMarkOrTheOptionAndNeverByGuessing() throws IOException {
        String file = HEADER + "\n" + ROW;
        Charset windows = Charset.forName("windows-1252");
        assertThat(run.of("a.txt", file.getBytes(StandardCharsets.UTF_16)).values("/customer"))
                .containsExactly("Müller");
        assertThatThrownBy(() -> run.of("a.csv", file.getBytes(windows))).hasMessageContaining("--encoding");

        run.encoding = windows;

        assertThat(run.of("a.csv", file.getBytes(windows)).values("/customer")).containsExactly("Müller");
    }

    @Test
    void mergesAContractsRowsEvenIfTheyAreNotAdjacent() throws IOException {
        run.csv(HEADER, ROW, "C-2,B,2027-07-30,b@example.com", "C-1,,30 June 2027,c@example.com", ROW);

        assertThat(run.values("/contractId")).containsExactly("C-1", "C-2");
        assertThat(run.events.getFirst().findValuesAsString("email")).containsExactly("a@example.com", "c@example.com");
    }

    @Test
    void reportsEveryBadRowAndSkipsItsWholeContract() throws IOException {
        run.csv(
                HEADER,
                ROW,
                "C-2,\"Two\nlines\",2027-06-30,b@example.com",
                "C-1,Müller,2027-07-31,c@example.com",
                "C-3,,2027-06-30,nobody",
                "C-4,Doe, Jane,2027-06-30,d@example.com",
                ",E,2027-06-30,e@example.com",
                "C-6,F,2027-06-30,");

        assertThat(run.values("/contractId")).containsExactly("C-2");
        assertThat(run.errors)
                .map(error -> error.split(":", -1)[0])
                .containsExactly(
                        "line 5, column C (Renewal Date)",
                        "line 6, column D (Email)",
                        "line 6, column B (Customer)",
                        "line 7",
                        "line 8, column A (Contract ID)",
                        "line 9, column D (Email)");
        assertThat(run.errors.getFirst()).contains("differs", "line 2");
    }

    @Test
    void cancelsWhateverElseTheRowSays() throws IOException {
        run.csv(HEADER + ",Status", "C-1,,soon,nobody,terminated");

        assertThat(run.values("/type")).containsExactly("contract.cancelled");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Notce Days", "Notice Dyas", "Notice (months)"})
    void refusesAMisspeltHeadingUntilItIsMappedOrIgnored(String heading) throws IOException {
        String[] lines = {HEADER + "," + heading, ROW + ",30"};
        assertThatThrownBy(() -> run.csv(lines)).hasMessageContainingAll(heading, "noticeDays", "--map", "--ignore");

        run.map.put(heading, "Notice Days");
        assertThat(run.csv(lines).values("/noticeDays")).containsExactly("30");

        run.ignore.add(heading);
        assertThat(run.csv(lines).values("/noticeDays")).containsExactly("");
    }

    @Test
    void mapsToCustomFieldsAndSaysWhatItIgnores() throws IOException {
        run.map.put("tier", "fields.plan");

        run.csv(HEADER + ",Tier,Contact ID", ROW + ",Gold,7");

        assertThat(run.values("/fields/plan")).containsExactly("Gold");
        assertThat(run.notes).anyMatch(note -> note.startsWith("Ignored columns: \"Contact ID\""));
    }

    static Stream<Arguments> unusableFiles() {
        return Stream.of(
                Arguments.of("", "empty"),
                Arguments.of(HEADER, "no contracts"),
                Arguments.of(HEADER + ",Company\n" + ROW, "B (Customer) and E (Company)"),
                Arguments.of("Customer,Renewal Date,Email\nA,2027-06-30,a@example.com", "No column gives contractId"),
                Arguments.of(HEADER + "\n" + ROW + "\nC-2,\"B,2027-06-30\n" + ROW, "line 3 has a quote"),
                Arguments.of(HEADER + "\nC-1," + "x".repeat(2_000_000), "line 2 is longer"),
                Arguments.of(",".repeat(3000), "columns"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("unusableFiles")
    void refusesAFileThatCannotBeUsed(String file, String reason) {
        assertThatThrownBy(() -> run.csv(file))
                .isInstanceOf(InvalidFileException.class)
                .hasMessageContaining(reason);
    }

    @Test
    void refusesAHugeCellAndAnEventIdThatIsUsedTwice() throws IOException {
        run.csv("Event ID," + HEADER, "e1," + ROW, "e1,C-2,B,2027-06-30,b@example.com", "e3,C-3," + "x".repeat(70_000));

        assertThat(run.errors)
                .satisfiesExactly(
                        error -> assertThat(error).contains("line 3", "another event"),
                        error -> assertThat(error).contains("line 4", "10000 characters", "C (Customer)"));
    }
}
