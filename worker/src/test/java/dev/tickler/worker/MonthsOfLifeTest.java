package dev.tickler.worker;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.tickler.domain.Reason;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import io.temporal.api.enums.v1.WorkflowExecutionStatus;
import io.temporal.client.WorkflowStub;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class MonthsOfLifeTest {
    @AutoClose
    private TimeSkippingEnvironment almanac;

    @BeforeEach
    void start(@TempDir Path folder) {
        almanac = new TimeSkippingEnvironment(folder, "2027-01-02T12:00Z");
    }

    @Test
    void sendsEveryStepOfTheDefaultPolicyAndEnds() {
        SampleContract sample = contract().under(Policy.DEFAULT);
        almanac.receive(sample);

        almanac.runUntil("2027-12-31T00:00Z");

        assertThat(almanac.sent(sample))
                .containsExactly(
                        "2027-04-01T14:00Z email",
                        "2027-04-30T14:00Z email",
                        "2027-05-31T14:00Z email",
                        "2027-06-23T14:00Z email",
                        "2027-06-23T14:00Z sms",
                        "2027-06-29T14:00Z email",
                        "2027-06-29T14:00Z sms");
        assertThat(WorkflowStub.fromTyped(almanac.renewal(sample)).getResult(String.class))
                .endsWith("Nothing is left to send.");
    }

    @Test
    void tellsTheOwnerAWeekBeforeADeadlineThatNobodyHasAcknowledged() {
        SampleContract sample = contract().under(Policy.DEFAULT).ownedBy("accounts@example.com");
        almanac.receive(sample);

        almanac.runUntil("2027-06-22T00:00Z");
        assertThat(almanac.simulator.callsTo("accounts@example.com")).isEmpty();
        almanac.runUntil("2027-12-31T00:00Z");

        assertThat(almanac.simulator.callsTo("accounts@example.com"))
                .singleElement()
                .satisfies(call -> assertThat(call.subject()).startsWith("Not acknowledged"));
    }

    @Test
    void makesADeadLetterOfAMessageThatCannotBeWrittenAndSendsTheOthers() {
        SampleContract unwritable = contract("C-broken").emailOnly().costing(new Money(null, null));
        SampleContract sample = contract().emailOnly();
        almanac.receive(unwritable);
        almanac.receive(sample);

        almanac.runUntil("2027-06-01T00:00Z");

        assertThat(almanac.sent(sample)).hasSize(1);
        assertThat(almanac.deadLetters())
                .map(FailureCause::of)
                .map(FailureCause::code)
                .containsExactly("not-written");
    }

    @Test
    void skipsATextWhenItIsDueIfNoWorkerCanSendIt() {
        SampleContract sample = contract();
        almanac.store.heartbeat().beat(Set.of(Channel.EMAIL));
        almanac.receive(sample);

        almanac.runUntil("2027-05-31T14:01Z");

        assertThat(almanac.sent(sample)).containsExactly("2027-05-31T14:00Z email");
        assertThat(almanac.store.reminders().of(sample.key()).getLast().status().reason())
                .isEqualTo(Reason.CHANNEL_NOT_CONFIGURED);
    }

    @Test
    void sendsNothingOnTheOldDateAfterAMove() {
        SampleContract sample = contract();
        almanac.receive(sample);
        almanac.runUntil("2027-05-01T12:00Z");

        almanac.receive(sample.renewing("2027-09-30"));
        almanac.runUntil("2027-12-31T00:00Z");

        assertThat(almanac.sent(sample)).containsExactly("2027-08-31T14:00Z email", "2027-08-31T14:00Z sms");
        assertThat(almanac.simulator.calls())
                .allSatisfy(call -> assertThat(call.text()).containsPattern("Sep(tember)? 30"));
    }

    @Test
    void rollsOverMonthAfterMonthUntilItIsCancelled() {
        SampleContract sample =
                contract().emailOnly().renewing("2027-01-31").every("P1M").steps(List.of(30, 0), List.of());
        almanac.receive(sample);
        almanac.runUntil("2027-05-15T00:00Z");
        assertThat(almanac.renewal(sample).status().renewalDate()).isEqualTo("2027-05-31");

        almanac.cancel(sample);
        almanac.runUntil("2027-12-31T00:00Z");

        assertThat(almanac.sent(sample))
                .containsExactly(
                        "2027-01-31T15:00Z email",
                        "2027-02-28T15:00Z email",
                        "2027-03-31T14:00Z email",
                        "2027-04-30T14:00Z email");
    }

    @Test
    void sendsTheEmailOnceAtRestartAndTheSmsInTheMorning() {
        SampleContract sample = contract();
        almanac.receive(sample);

        almanac.skipTo("2027-06-01T04:00Z");
        assertThat(Stream.of(Channel.values())
                        .map(channel -> almanac.store
                                .stats()
                                .overdue(channel, SampleContract.at("2027-06-01T04:00Z"))
                                .count()))
                .containsExactly(1L, 1L);
        almanac.runUntil("2027-06-10T00:00Z");

        assertThat(almanac.sent(sample)).containsExactly("2027-06-01T04:00Z email", "2027-06-01T13:00Z sms");
        assertThat(almanac.simulator.calls())
                .satisfiesExactly(
                        email -> assertThat(email.text()).contains("30 days"),
                        sms -> assertThat(sms.text()).contains("29 days"));
    }

    @Test
    void keepsADeadLetterForWeeksAndSendsOnceForTwoRedrives() {
        SampleContract sample = contract().emailOnly();
        almanac.simulator.script(Fault.status(429).times(5));
        almanac.receive(sample);
        almanac.runUntil("2027-06-01T00:00Z");
        almanac.runUntil("2027-06-21T00:00Z");
        Reminder dead = almanac.deadLetters().getFirst();
        assertThat(almanac.deadLetter(dead).status().summary()).contains("retries-exhausted", "5 attempt");

        almanac.signal(dead, "redrive");
        almanac.signal(dead, "redrive");
        almanac.runUntil("2027-06-22T00:00Z");
        almanac.runUntil("2027-06-23T00:00Z");

        assertThat(almanac.sent(sample)).hasSize(1);
        assertThat(almanac.simulator.calls())
                .hasSize(6)
                .extracting(Call::key)
                .containsOnly(dead.id().idempotencyKey());
        assertThat(almanac.deadLetters()).isEmpty();
    }

    @Test
    void makesADeadLetterIfTheKeyIsStillWrongWhenTheDeadlineEnds() {
        almanac.simulator.script(Fault.status(401));
        almanac.receive(contract().emailOnly().remindAt(SampleContract.at("2027-07-01T04:59Z")));

        almanac.runUntil("2027-07-02T00:00Z");

        assertThat(almanac.deadLetters())
                .extracting(reminder -> reminder.failure().reason(), Reminder::attemptCount)
                .containsExactly(tuple(Reason.DEADLINE_PASSED, 0));
    }

    @Test
    void stopsOneRenewalWhenItsWorkflowIsCancelledAndGoesOnWithTheNext() {
        SampleContract sample = contract().emailOnly().every("P1Y");
        almanac.receive(sample);
        almanac.runUntil("2027-02-01T00:00Z");

        WorkflowStub workflow = WorkflowStub.fromTyped(almanac.renewal(sample));
        workflow.cancel();
        await().atMost(Duration.ofMinutes(1))
                .until(() ->
                        workflow.describe().getStatus() == WorkflowExecutionStatus.WORKFLOW_EXECUTION_STATUS_CANCELED);
        almanac.runUntil("2028-07-01T00:00Z");

        assertThat(almanac.sent(sample)).containsExactly("2028-05-31T14:00Z email");
    }
}
