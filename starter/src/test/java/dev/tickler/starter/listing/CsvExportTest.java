package dev.tickler.starter.listing;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;

class CsvExportTest {
    @Property(seed = "1", tries = 300)
    void noCellStartsAFormulaAndNoTextIsLost(
            @ForAll @Chars({'=', '+', '-', '@', ' ', '\t', '\r', '\n', 'a', '1'}) String cell) {
        String written = CsvExport.asText(cell);

        assertThat(written).isIn(cell, "'" + cell);
        assertThat(written.stripLeading()).doesNotMatch("(?s)[=+@-].*");
    }
}
