package dev.tickler.starter.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.store.ReminderStats;
import java.time.LocalDate;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ReminderChartTest {
    @Property(seed = "1", tries = 300)
    void theTallestBarFitsAndFillsHalfTheScale(
            @ForAll @IntRange(min = 1, max = 2_000_000) int emails, @ForAll @IntRange(max = 50) int texts) {
        long top = ReminderChart.of(List.of(new ReminderStats.Day(LocalDate.EPOCH, emails, texts)))
                .top();

        assertThat(top).isEven().isBetween((long) emails + texts, 2L * (emails + texts));
    }
}
