package dev.tickler.worker;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.simulator.Fault;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class DeadLetterDetailsTest {
    @Test
    void stopOfferingARedriveWhenTheDeadlineEnds(@TempDir Path folder) {
        try (TimeSkippingEnvironment almanac = new TimeSkippingEnvironment(folder, "2027-06-29T00:00Z")) {
            almanac.simulator.script(Fault.status(400));
            almanac.receive(contract().emailOnly());
            almanac.runUntil("2027-06-30T00:00Z");
            almanac.runUntil("2027-07-01T04:59Z");
            DeadLetterWorkflow workflow =
                    almanac.deadLetter(almanac.deadLetters().getFirst());
            assertThat(workflow.status().summary()).contains("`redrive` sends it again");

            almanac.skipTo("2027-07-01T05:01Z");

            assertThat(workflow.status().summary())
                    .contains(DeadLetterDecisions.Objection.DEADLINE_PASSED.message(), "only `discard`")
                    .doesNotContain("`redrive");
        }
    }
}
