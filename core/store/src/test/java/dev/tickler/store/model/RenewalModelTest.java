package dev.tickler.store.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the real planner and store through years of random edits, faults and operator actions, and checks the guarantees
 * after every step. {@code -Dmodel.seeds} and {@code -Dmodel.firstSeed} choose the runs.
 */
class RenewalModelTest {
    private static final int STEPS_PER_SEED = 1000;

    static LongStream seeds() {
        return LongStream.iterate(Long.getLong("model.firstSeed", 1), seed -> seed + 1)
                .limit(Long.getLong("model.seeds", 3));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void keepsTheGuarantees(long seed, @TempDir Path folder) {
        try (SimulatedSystem system = new SimulatedSystem(folder, new Random(seed))) {
            RandomActions actions = new RandomActions(system, new Random(-seed));
            Oracle oracle = new Oracle(system);
            for (int step = 0; step < STEPS_PER_SEED; step++) {
                actions.performOne();
                assertThat(oracle.violations())
                        .as(() -> "Seed " + seed + ", after:\n" + system.describe())
                        .isEmpty();
            }
            assertThat(system.provider.messages).hasSizeGreaterThan(10);
        }
    }
}
