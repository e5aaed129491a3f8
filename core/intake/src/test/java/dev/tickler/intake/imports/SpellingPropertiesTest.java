package dev.tickler.intake.imports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.intake.imports.file.Cell;
import dev.tickler.intake.imports.file.InvalidFileException;
import dev.tickler.intake.imports.parsing.AmountParser;
import dev.tickler.intake.imports.parsing.ColumnFormat;
import dev.tickler.intake.imports.parsing.DateParser;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

/** Whatever a locale's own formatter writes is read back, or refused as ambiguous. It is never misread. */
class SpellingPropertiesTest {
    @Property(seed = "4", tries = 500)
    void neverMisreadsAColumnOfDates(
            @ForAll @Size(min = 1, max = 4) List<@IntRange(max = 20_000) Integer> days,
            @ForAll("locales") Locale locale,
            @ForAll FormatStyle style) {
        DateTimeFormatter format = DateTimeFormatter.ofLocalizedDate(style).withLocale(locale);
        List<LocalDate> dates =
                days.stream().map(LocalDate.of(2000, 1, 1)::plusDays).toList();
        boolean unambiguous =
                dates.stream().anyMatch(date -> date.getDayOfMonth() > 12) || style.compareTo(FormatStyle.LONG) <= 0;

        assertReadBack(DateParser.column(null), dates, format::format, unambiguous);
    }

    @Property(seed = "4", tries = 500)
    void neverMisreadsAColumnOfAmounts(
            @ForAll @Size(min = 1, max = 4) List<@IntRange(max = 999_999_999) Integer> cents,
            @ForAll("locales") Locale locale,
            @ForAll boolean whole) {
        NumberFormat format =
                whole ? NumberFormat.getIntegerInstance(locale) : NumberFormat.getCurrencyInstance(locale);
        List<BigDecimal> amounts = cents.stream()
                .map(value -> BigDecimal.valueOf(whole ? value * 100L : value, 2))
                .toList();

        assertReadBack(AmountParser.column(null), amounts, format::format, !whole);
    }

    @Provide
    Arbitrary<Locale> locales() {
        return Arbitraries.of("en-US", "en-GB", "en-IN", "de-DE", "de-AT", "de-CH", "fr-FR", "es-ES", "es-MX")
                .map(Locale::forLanguageTag);
    }

    private static <V> void assertReadBack(
            ColumnFormat<?, V> column, List<V> values, Function<V, String> writer, boolean unambiguous) {
        List<Cell> cells = values.stream().map(writer).map(Cell::of).toList();
        cells.forEach(cell -> column.observe(1, cell));
        try {
            column.requireUnambiguous("A");
        } catch (InvalidFileException e) {
            assertThat(unambiguous).as(e.getMessage()).isFalse();
            assertThat(e).hasMessageContaining("ambiguous");
            return;
        }
        assertThat(cells.stream().map(column::read)).as("%s", cells).containsExactlyElementsOf(values);
    }
}
