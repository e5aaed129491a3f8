package dev.tickler.workflows;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.workflows.deadletter.DeadLetterWorkflowImpl;
import dev.tickler.workflows.renewal.ContractRef;
import dev.tickler.workflows.renewal.RenewalSchedule;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import dev.tickler.workflows.renewal.RenewalWorkflowImpl;
import io.temporal.testing.WorkflowReplayer;
import io.temporal.workflow.Workflow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Workflows sleep for a year, so today's code must replay the histories of every release. */
class ReplayTest {
    private static final Path RELEASES = Path.of("src/test/releases");

    static Stream<Path> histories() throws IOException {
        try (Stream<Path> files = Files.walk(RELEASES)) {
            return files.filter(Files::isRegularFile).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("histories")
    void replaysTheHistoriesOfEveryRelease(Path history) {
        assertThatCode(() -> replay(history, RenewalWorkflowImpl.class)).doesNotThrowAnyException();
    }

    @Test
    void failsOnAChangeWithoutGetVersion() {
        assertThatThrownBy(() -> replay(RELEASES.resolve("0.1.0/renewal-asleep.json"), SleepsFirst.class))
                .hasMessageContaining("TMPRL1100");
    }

    private static void replay(Path history, Class<? extends RenewalWorkflow> renewal) throws Exception {
        WorkflowReplayer.replayWorkflowExecution(history.toFile(), renewal, DeadLetterWorkflowImpl.class);
    }

    /** The real workflow with one more timer, and no {@code Workflow.getVersion} around it. */
    public static final class SleepsFirst implements RenewalWorkflow {
        private final RenewalWorkflow real = new RenewalWorkflowImpl();

        @Override
        public String run(ContractRef contract) {
            Workflow.sleep(Duration.ofSeconds(1));
            return real.run(contract);
        }

        @Override
        public void changed() {
            real.changed();
        }

        @Override
        public RenewalSchedule status() {
            return real.status();
        }
    }
}
