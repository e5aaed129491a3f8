package dev.tickler.intake.imports;

import static dev.tickler.intake.imports.DryRunFixture.HEADER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.imports.parsing.AmountParser;
import dev.tickler.intake.imports.parsing.DateParser;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellsTest {
    private final DryRunFixture run;

    CellsTest(@TempDir Path folder) {
        run = new DryRunFixture(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Renewal Date | 30.06.2027                  | /renewalDate | 2027-06-30
            Renewal Date | 6/30/27 12:00 AM            | /renewalDate | 2027-06-30
            Renewal Date | 2027/6/30                   | /renewalDate | 2027-06-30
            Renewal Date | 20270630                    | /renewalDate | 2027-06-30
            Renewal Date | 46568                       | /renewalDate | 2027-06-30
            Renewal Date | 30-Jun-27                   | /renewalDate | 2027-06-30
            Renewal Date | Wednesday, June 30th, 2027  | /renewalDate | 2027-06-30
            Renewal Date | 3. März 2027                | /renewalDate | 2027-03-03
            Renewal Date | mar. 1er juin 2027          | /renewalDate | 2027-06-01
            Renewal Date | 5 de enero de 2028          | /renewalDate | 2028-01-05
            Renewal Date | 03/03/2027                  | /renewalDate | 2027-03-03
            Renewal Date | 2027-06-30T00:00:00Z        | /renewalDate | 2027-06-30
            Amount       | $12,000.5                   | /amount      | 12000.50
            Amount       | 1.234,56 €                  | /amount      | 1234.56
            Amount       | 1.234,56 €                  | /currency    | EUR
            Amount       | CHF 1'234.-                 | /amount      | 1234.00
            Amount       | 12,34,567                   | /amount      | 1234567.00
            Amount       | 0,125                       | /amount      | 0.125
            Amount       | 1.2e+04                     | /amount      | 12000.00
            Notice Days  | 30 Tage                     | /noticeDays  | 30
            Notice Days  | 2 weeks                     | /noticeDays  | 14
            Renews Every | 12 months                   | /renewsEvery | P1Y
            Renews Every | Quarterly                   | /renewsEvery | P3M
            Country      | Deutschland                 | /country     | DE
            Owner        | Kim <KIM@example.com>       | /owner/email | kim@example.com
            SMS Consent  | x                           | /recipients/0/smsConsent | true
            SMS Consent  | Nein                        | /recipients/0/smsConsent | false
            Phone        | (202) 555-0143              | /recipients/0/phone | +12025550143
            Phone        | 12025550143.0               | /recipients/0/phone | +12025550143
            Phone        | 1.2025550143E+10            | /recipients/0/phone | +12025550143
            Status       | Churned                     | /type        | contract.cancelled
            Type         | contract.cancelled          | /type        | contract.cancelled
            """)
    void readsValuesAsPeopleWriteThem(String heading, String cell, String pointer, String expected) throws IOException {
        assertThat(with(heading, cell).errors).isEmpty();
        assertThat(run.values(pointer)).containsExactly(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Renewal Date | 31/02/2027           | a date that exists
            Renewal Date | June 2027            | a date that exists
            Renewal Date | 2027-06-30T02:00:00Z | depends on the zone
            Amount       | 12k                  | must be an amount
            Amount       | 100 Mio              | currency code
            Notice Days  | 3 months             | whole number of days
            Notice Days  | n/a                  | whole number of days
            Notice Days  | 9999                 | from 0 to 3650
            Renews Every | 12                   | must be a term
            SMS Consent  | maybe                | yes or no
            Phone        | 1.20256E+10          | has lost digits
            Status       | on hold              | not a known status
            Policy       | gold                 | configured policies
            Tenant ID    | globex               | which --tenant names
            Name         | #REF!                | spreadsheet's error
            """)
    void namesTheLineColumnAndValueThatItRefuses(String heading, String cell, String reason) throws IOException {
        assertThat(with(heading, cell).events).isEmpty();
        assertThat(run.errors).singleElement().asString().contains("line 2, column", heading, cell, reason);
    }

    @Test
    void completesANationalNumberByItsCountryOrAsksForOne() throws IOException {
        run.tenants = Tenants.UNCONFIGURED;
        run.csv(
                "Contract ID,Customer,Renewal Date,Time Zone,Phone,Country",
                "C-1,A,2027-06-30,Europe/Paris,06 39 98 12 34,FR",
                "C-2,B,2027-06-30,Europe/Paris,06 39 98 12 34,",
                "C-3,C,2027-06-30,Europe/Paris,639981234,FR");

        assertThat(run.values("/recipients/0/phone")).containsExactly("+33639981234", "+33639981234");
        assertThat(run.errors).singleElement().asString().contains("line 3, column E (Phone)", "give the country");
    }

    @Test
    void takesTheDayOfATimeInTheContractsZone() throws IOException {
        run.defaults.put("timeZone", "America/Los_Angeles");

        assertThat(with("Renewal Date", "2027-06-30T02:00:00Z").values("/renewalDate"))
                .containsExactly("2027-06-29");
    }

    @Test
    void infersTheDateOrderFromALaterRow() throws IOException {
        run.csv(HEADER, "C-1,A,03/04/2027,a@example.com", "C-2,B,13/04/2027,b@example.com");

        assertThat(run.values("/renewalDate")).containsExactly("2027-04-03", "2027-04-13");
    }

    @Test
    void refusesAColumnThatMixesDateOrdersUntilToldWhichIsRight() throws IOException {
        String[] lines = {HEADER, "C-1,A,04/13/2027,a@example.com", "C-2,B,13/04/2027,b@example.com"};
        assertThatThrownBy(() -> run.csv(lines)).hasMessageContainingAll("line 2", "line 3", "--date-order");

        run.dateOrder = DateParser.Order.MDY;

        assertThat(run.csv(lines).values("/contractId")).containsExactly("C-1");
        assertThat(run.errors).singleElement().asString().startsWith("line 3");
    }

    @Test
    void asksWhetherAShortYearComesFirst() {
        assertThatThrownBy(() -> with("Renewal Date", "27-06-30"))
                .hasMessageContainingAll("2030-06-27", "--date-order ymd");
    }

    @Test
    void asksForTheDecimalMark() throws IOException {
        assertThatThrownBy(() -> with("Amount", "1.234"))
                .hasMessageContainingAll("line 2", "1.234", "--decimal-mark comma");

        run.decimalMark = AmountParser.Mark.COMMA;

        assertThat(with("Amount", "1.234").values("/amount")).containsExactly("1234.00");
    }

    private DryRunFixture with(String heading, String cell) throws IOException {
        return HEADER.contains(heading)
                ? run.csv(HEADER, "C-1,A,\"" + cell + "\",a@example.com")
                : run.csv(HEADER + "," + heading, "C-1,A,2027-06-30,a@example.com,\"" + cell + "\"");
    }
}
