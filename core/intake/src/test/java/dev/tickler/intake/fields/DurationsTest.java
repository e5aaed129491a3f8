package dev.tickler.intake.fields;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationsTest {
    @ParameterizedTest
    @CsvSource({"2h, PT2H", "2 hours, PT2H", "' 1 Hour ', PT1H", "30 min, PT30M", "5m, PT5M", "2 weeks, P14D"})
    void readsShortAndLongUnits(String text, Duration expected) {
        assertThat(ValueParsers.duration(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "2", "hours", "2M", "2 months", "-2h", "1.5h", "yesterday"})
    void refusesAnAmbiguousOrMalformedDuration(String text) {
        assertThatThrownBy(() -> ValueParsers.duration(text)).hasMessageStartingWith("must be a duration such as");
    }
}
