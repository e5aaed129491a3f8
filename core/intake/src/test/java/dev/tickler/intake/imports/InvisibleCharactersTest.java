package dev.tickler.intake.imports;

import static dev.tickler.intake.imports.DryRunFixture.HEADER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InvisibleCharactersTest {
    private final DryRunFixture run;

    InvisibleCharactersTest(@TempDir Path folder) {
        run = new DryRunFixture(folder);
    }

    @Test
    void rowsWhoseIdsDifferOnlyInvisiblyAreOneContract() throws IOException {
        run.csv(HEADER, "C-1,Acme,2027-06-30,a@example.com", "C\u00AD-1\u2060,Acme,2027-06-30,b@example.com");

        assertThat(run.errors).isEmpty();
        assertThat(run.values("/contractId")).containsExactly("C-1");
        assertThat(run.values("/recipients/1/email")).containsExactly("b@example.com");
    }

    @Test
    void aRowWithAnInternationalDomainHasTheEventIdThatTheFirstReleaseGaveIt() throws IOException {
        run.csv(HEADER, "C-1,Acme,2027-06-30,Kasse@Bücher.example");

        assertThat(run.values("/eventId")).containsExactly("tickler-row-f2d19924262617f19e1a9d8d6359dc89");
    }
}
