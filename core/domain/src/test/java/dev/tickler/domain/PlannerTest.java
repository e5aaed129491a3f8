package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.at;
import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlannerTest {
    private static final List<Integer> NONE = List.of();
    private static final String LATER = "2028-01-01T00:00Z";

    private final InMemoryLedger ledger = new InMemoryLedger("2027-03-01T18:00Z");

    @Test
    void countsStepsBackFromTheNoticeDeadline() {
        ledger.receive(contract().notice(30).steps(List.of(30, 7), List.of(7))).runUntil(LATER);

        assertThat(ledger.sent)
                .containsExactly("2027-05-01T14:00Z email", "2027-05-24T14:00Z email", "2027-05-24T14:00Z sms");
    }

    @ParameterizedTest
    @CsvSource({"America/Los_Angeles, 2027-09-01T16:00Z", "Pacific/Auckland, 2027-08-31T21:00Z"})
    void sendsAtNineInTheContractsZone(String zone, String expected) {
        ledger.receive(contract().renewing("2027-10-01").in(zone).emailOnly()).runUntil(LATER);

        assertThat(ledger.sent).containsExactly(expected + " email");
    }

    @Test
    void movesStepsToTheBusinessDayBeforeAndMergesThem() {
        // 7 June 2027 is a Monday, and the Friday before it is made a holiday.
        Policy policy = new Policy(
                List.of(2, 1), List.of(1), LocalTime.of(9, 0), true, List.of(LocalDate.parse("2027-06-04")), null);

        ledger.receive(contract().renewing("2027-06-07").under(policy)).runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-06-03T14:00Z email", "2027-06-03T14:00Z sms");
    }

    @Test
    void rollsMonthEndsOverWithoutDrift() {
        Contract monthly = Contract.from(
                contract()
                        .renewing("2027-01-31")
                        .every("P1M")
                        .steps(List.of(30, 7), NONE)
                        .upserted(ledger.now),
                ledger.now);

        assertThat(Planner.forecast(monthly, CatchUpMode.CATCH_UP, at("2027-02-01T12:00Z"), 3))
                .extracting(reminder ->
                        reminder.key().renewalDate() + " " + reminder.key().step())
                .containsExactly("2027-02-28 7d", "2027-03-31 7d", "2027-04-30 7d");
    }

    @Test
    void plansAStepOfTheNextTermThatAWeekendPullsIntoThisOne() {
        Policy policy = new Policy(List.of(27), NONE, LocalTime.of(9, 0), true, List.of(), null);
        InMemoryLedger early = new InMemoryLedger("2026-01-28T00:00Z");

        early.receive(
                contract().renewing("2026-01-31").every("P1M").under(policy).upserted(early.now),
                CatchUpMode.HOLD_BACK);

        assertThat(early.runUntil("2026-02-20T00:00Z").sent).containsExactly("2026-01-30T15:00Z email");
    }

    @Test
    void sendsNothingForAContractThatHasEnded() {
        ledger.receive(contract().renewing("2026-12-31")).runUntil(LATER);

        assertThat(ledger.reminders).isEmpty();
        assertThat(ledger.contract.standing(ledger.now)).isEqualTo(Contract.Standing.ENDED);
    }

    @Test
    void catchesUpOnceAtTheNextSendTime() {
        SampleContract late = contract().renewing("2027-03-20").steps(List.of(90, 60, 30, 7), NONE);

        ledger.receive(late).receive(late.of("Renamed Ltd")).runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-03-02T15:00Z email", "2027-03-13T15:00Z email");
    }

    @Test
    void leavesOutACatchUpJustBeforeARegularStep() {
        ledger.receive(contract().renewing("2027-03-10").steps(List.of(30, 7), NONE))
                .runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-03-03T15:00Z email");
    }

    @Test
    void catchesUpAtOnceOnTheDayOfTheDeadline() {
        ledger.receive(contract().renewing("2027-03-01").emailOnly()).runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-03-01T18:00Z email");
    }

    @Test
    void doesNotCatchUpLaterOnStepsThatWereSkippedOnPurpose() {
        SampleContract late = contract().renewing("2027-03-20");

        ledger.importRow(late).receive(late.of("Renamed Ltd")).runUntil(LATER);

        assertThat(ledger.sent).isEmpty();
    }

    @Test
    void sendsOnlyTheLatestOverdueStepAfterDowntime() {
        ledger.receive(contract().steps(List.of(60, 30, 7), NONE))
                .jumpTo("2027-06-01T20:00Z")
                .runUntil("2027-06-02T00:00Z");

        assertThat(ledger.states())
                .containsExactly("60d email skipped superseded", "30d email accepted", "7d email scheduled");
    }

    @Test
    void holdsAnOverdueSmsUntilMorning() {
        ledger.receive(contract()).jumpTo("2027-06-01T04:00Z").runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-06-01T04:00Z email", "2027-06-01T13:00Z sms");
    }

    @Test
    void deadLettersWhatIsUnsentWhenTheDeadlineEnds() {
        ledger.receive(contract().emailOnly().every("P1Y"))
                .jumpTo("2027-07-01T05:00Z")
                .runUntil("2027-07-02T00:00Z");

        assertThat(ledger.states()).containsExactly("30d email dead-lettered deadline-passed", "30d email scheduled");
    }

    @Test
    void followsAMoveOnBothChannels() {
        ledger.receive(contract())
                .runUntil("2027-05-01T12:00Z")
                .receive(contract().renewing("2027-09-30"))
                .runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-08-31T14:00Z email", "2027-08-31T14:00Z sms");
    }

    @Test
    void repeatsNothingWhenAMoveOrCancelIsUndone() {
        SampleContract original = contract().steps(List.of(30, 7), NONE);

        ledger.receive(original).runUntil("2027-06-01T00:00Z");
        ledger.receive(contract().renewing("2027-12-31"))
                .cancel()
                .jumpTo("2027-06-02T00:00Z")
                .receive(original)
                .runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-05-31T14:00Z email", "2027-06-23T14:00Z email");
    }

    @Test
    void keepsAnOverdueReminderThroughAnUnrelatedEdit() {
        ledger.receive(contract().emailOnly())
                .jumpTo("2027-05-31T14:01Z")
                .receive(contract().emailOnly().costing("5", "USD"));

        assertThat(ledger.runUntil(LATER).sent).containsExactly("2027-05-31T14:01Z email");
    }

    @Test
    void keepsAReminderWhoseTimeIsMovedIntoThePast() {
        SampleContract sample = contract().steps(List.of(60, 30), NONE);

        ledger.receive(sample)
                .runUntil("2027-05-31T13:30Z")
                .receive(sample.sendAt("08:00"))
                .runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-05-01T14:00Z email", "2027-06-01T13:00Z email");
    }

    @Test
    void usesExactInstantsOnEveryChannelAndOnlyForTheirOwnTerm() {
        ledger.receive(contract().every("P1M").renewing("2027-03-31").remindAt(at("2027-03-05T16:00:05Z")))
                .runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-03-05T16:00:05Z email", "2027-03-05T16:00:05Z sms");
    }

    @Test
    void recordsWhyAReminderCannotBeSent() {
        ledger.receive(contract().to(new Recipient(null, null, SampleContract.PHONE, false)));
        InMemoryLedger late = new InMemoryLedger("2027-03-01T18:00Z")
                .receive(contract().emailOnly().remindAt(at("2027-07-02T00:00Z")));

        assertThat(ledger.states()).containsExactly("30d sms skipped no-consent");
        assertThat(late.states()).containsExactly("2027-07-02T00:00:00Z email skipped after-deadline");
    }

    @Test
    void writesOnceToAnAddressThatIsListedTwice() {
        ledger.receive(contract()
                .to(
                        new Recipient("A", SampleContract.EMAIL, null, false),
                        new Recipient("B", SampleContract.EMAIL, null, false)));

        assertThat(ledger.runUntil(LATER).sent).hasSize(1);
    }

    @Test
    void escalatesToTheOwnerUnlessTheRenewalIsStopped() {
        SampleContract owned =
                contract().emailOnly().ownedBy("accounts@example.com").every("P1Y");
        ledger.receive(owned).runUntil("2027-06-01T00:00Z");

        ledger.stop("2027-06-30", Reason.ACKNOWLEDGED);

        assertThat(ledger.runUntil("2028-07-01T00:00Z").sent)
                .containsExactly("2027-05-31T14:00Z email", "2028-05-31T14:00Z email", "2028-06-23T14:00Z email");
    }
}
