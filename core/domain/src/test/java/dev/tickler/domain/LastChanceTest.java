package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.ReminderState;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No change takes away the last chance to tell an address. The deadline is 30 June. */
class LastChanceTest {
    private static final List<Integer> NONE = List.of();
    private static final String LATER = "2027-12-31T00:00Z";

    private final InMemoryLedger ledger = new InMemoryLedger("2027-06-24T18:00Z");
    private final SampleContract sample = contract().emailOnly().steps(List.of(90, 60, 30, 7, 1), NONE);

    @Test
    void catchesUpOnceWhenANewPolicyLeavesNoStepAhead() {
        ledger.importRow(sample).importRow(sample.steps(List.of(45, 14), NONE));

        assertThat(ledger.coverage()).containsExactly("2027-06-30 planned");
        assertThat(ledger.runUntil(LATER).messages()).containsExactly("2027-06-25 email 14d, deadline 2027-06-30");
    }

    @Test
    void catchesUpWhenAStepThatWasHeldBackIsRemovedAndComesBack() {
        ledger.importRow(sample.steps(List.of(30), NONE));

        ledger.importRow(sample.steps(NONE, NONE)).importRow(sample.steps(List.of(30), NONE));

        assertThat(ledger.runUntil(LATER).messages()).containsExactly("2027-06-25 email 30d, deadline 2027-06-30");
    }

    @Test
    void sendsNoCatchUpToAnAddressThatHasBeenTold() {
        ledger.receive(sample).runUntil("2027-06-26T00:00Z");

        ledger.importRow(sample.steps(List.of(45, 14), NONE)).runUntil(LATER);

        assertThat(ledger.sent).hasSize(1);
    }

    @Test
    void keepsTheLastWaitingReminderIfTheOnlyStepLeftHasFailed() {
        ledger.nextOutcome = new Outcome.Refused("http-400", "HTTP 400");
        ledger.receive(sample).runUntil("2027-06-26T00:00Z");

        ledger.importRow(sample.steps(List.of(7), NONE)).runUntil(LATER);

        assertThat(ledger.messages()).containsExactly("2027-06-29 email 1d, deadline 2027-06-30");
    }

    @Test
    void doesNotRetryAFailedLastStepByItself() {
        ledger.nextOutcome = new Outcome.Refused("http-400", "HTTP 400");

        ledger.receive(sample.steps(List.of(30), NONE)).runUntil(LATER);

        assertThat(ledger.states()).containsExactly("30d email dead-lettered rejected");
        assertThat(ledger.coverage()).containsExactly("2027-06-30 missed dead-lettered");
    }

    @Test
    void writesToACorrectedAddressEvenIfTheImportWantsNoCatchUps() {
        ledger.importRow(sample).runUntil("2027-06-29T15:00Z").receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE);

        ledger.importRow(sample.to(new Recipient(null, "right@example.com", null, false)));

        assertThat(ledger.runUntil(LATER).messages()).containsExactly("2027-06-30 email 1d, deadline 2027-06-30");
    }

    @Test
    void holdsAFirstImportBackUntilCatchUpsAreAskedFor() {
        sample.steps(List.of(30), NONE);
        ledger.importRow(sample).importRow(sample.costing("5", "USD")).runUntil("2027-06-26T00:00Z");
        assertThat(ledger.coverage()).containsExactly("2027-06-30 uncovered steps-passed");

        ledger.replan(CatchUpMode.RELEASE).runUntil("2027-06-27T00:00Z").replan(CatchUpMode.RELEASE);

        assertThat(ledger.runUntil(LATER).messages()).containsExactly("2027-06-26 email 30d, deadline 2027-06-30");
    }

    @Test
    void catchesUpOnAFirstImportThatWasHeldBackIfThePolicyChanges() {
        ledger.importRow(sample.steps(List.of(30), NONE)).importRow(sample.steps(List.of(45, 14), NONE));

        assertThat(ledger.runUntil(LATER).messages()).containsExactly("2027-06-25 email 14d, deadline 2027-06-30");
    }

    @Test
    void plansNoCatchUpWhenTheLastStepIsSkippedAMomentBeforeItsTime() {
        ledger.importRow(sample).jumpTo("2027-06-29T13:59:59.980Z");

        ledger.change(
                Channel.EMAIL,
                reminder -> reminder.is(ReminderState.SCHEDULED) ? reminder.skip(Reason.OPTED_OUT) : reminder);

        assertThat(ledger.reminders).noneMatch(reminder -> reminder.state().isPending());
    }

    @Test
    void catchesUpWhenACancelIsUndoneAfterTheLastStep() {
        ledger.importRow(sample).cancel().runUntil("2027-06-29T18:00Z").importRow(sample);

        assertThat(ledger.runUntil(LATER).messages()).containsExactly("2027-06-30 email 1d, deadline 2027-06-30");
    }

    @Test
    void sendsACatchUpTextAtOnceIfTheNextSendTimeWouldPutItAfterTheDeadline() {
        SampleContract lateEvening = contract().steps(NONE, List.of(30)).sendAt("22:00");

        ledger.jumpTo("2027-06-30T18:00Z").receive(lateEvening).runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-06-30T18:00Z sms");
    }

    @Test
    void sendsASkippedTextWhenItsProviderComesBack() {
        ledger.configure(Channel.EMAIL);
        ledger.receive(contract().steps(NONE, List.of(5))).runUntil("2027-06-25T15:00Z");
        assertThat(ledger.states()).containsExactly("5d sms skipped channel-not-configured");

        ledger.configure(Channel.values());

        assertThat(ledger.runUntil(LATER).sent).containsExactly("2027-06-25T15:00Z sms");
    }
}
