package dev.tickler.bench.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A small run of {@code bench/run faults}. */
class FaultsIT {
    @Test
    void ticklerKeepsItsPromises() {
        FaultTestResult tally = new FaultTestRun(200, Duration.ofSeconds(25), 2, 1, 1, false).run(TicklerSystem::new);

        assertThat(tally.unknowns()).isPositive();
        assertThat(tally).matches(FaultTestResult::keepsThePromises);
    }

    @Test
    void theVerdictCatchesTheDuplicatesOfPlainRetries() {
        FaultTestResult tally =
                new FaultTestRun(100, Duration.ofSeconds(3), 0, 0, 1, false).run(PlainTemporalSystem::new);

        assertThat(tally.duplicates()).isPositive();
        assertThat(tally.keepsThePromises()).isFalse();
    }
}
