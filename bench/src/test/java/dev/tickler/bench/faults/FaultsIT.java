package dev.tickler.bench.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** A small run of {@code bench/run faults}. */
class FaultsIT {
    @Test
    void ticklerKeepsItsPromises() {
        FaultTestResult result =
                new FaultTestRun(200, Duration.ofSeconds(25), 0, 1, 3, 1, false).run(TicklerSystem::new);

        assertThat(result.ambiguousCalls()).isPositive();
        assertThat(result.redrives()).isPositive();
        assertThat(result).matches(FaultTestResult::keepsThePromises);
    }

    @Test
    void detectsTheDuplicatesThatPlainRetriesSend() {
        FaultTestResult result =
                new FaultTestRun(100, Duration.ofSeconds(3), 0, 0, 0, 1, false).run(PlainTemporalSystem::new);

        assertThat(result.duplicates()).isPositive();
        assertThat(result.keepsThePromises()).isFalse();
    }
}
