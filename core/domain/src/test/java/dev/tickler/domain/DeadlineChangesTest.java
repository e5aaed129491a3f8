package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** What follows when a deadline moves after someone has been told. The renewal date is 30 June. */
class DeadlineChangesTest {
    private static final List<Integer> NONE = List.of();
    private static final String LATER = "2027-12-31T00:00Z";

    private final InMemoryLedger ledger = new InMemoryLedger("2027-03-01T18:00Z");
    private final SampleContract sample = contract().emailOnly();

    @Test
    void correctsTheDeadlineAndSendsTheStepAgainWhenItLiesAhead() {
        ledger.receive(sample.notice(60)).runUntil("2027-04-01T18:00Z").importRow(sample.notice(0));

        assertThat(ledger.coverage()).containsExactly("2027-06-30 planned");
        assertThat(ledger.runUntil(LATER).messages())
                .containsExactly(
                        "2027-04-01 email 30d, deadline 2027-05-01",
                        "2027-04-02 email correction, deadline 2027-06-30",
                        "2027-05-31 email 30d, deadline 2027-06-30");
    }

    @Test
    void leavesTheCorrectionToAStepThatFollowsWithinThreeDays() {
        sample.steps(List.of(30, 7), NONE);

        ledger.receive(sample).runUntil("2027-06-17T18:00Z").receive(sample.notice(3));

        assertThat(ledger.runUntil(LATER).messages())
                .containsExactly(
                        "2027-05-31 email 30d, deadline 2027-06-30", "2027-06-20 email 7d, deadline 2027-06-27");
    }

    @Test
    void correctsACorrectionButSendsNoneForAChangeThatIsUndoneInTime() {
        ledger.receive(sample).runUntil("2027-06-01T18:00Z");

        ledger.receive(sample.notice(5)).receive(sample.notice(0)).runUntil("2027-06-05T18:00Z");
        ledger.receive(sample.notice(5)).runUntil("2027-06-10T18:00Z");
        ledger.receive(sample.notice(0)).runUntil(LATER);

        assertThat(ledger.messages())
                .containsExactly(
                        "2027-05-31 email 30d, deadline 2027-06-30",
                        "2027-06-06 email correction, deadline 2027-06-25",
                        "2027-06-11 email correction, deadline 2027-06-30");
    }

    @Test
    void letsAnAcknowledgementLapseOnlyIfTheDeadlineMovesEarlier() {
        ledger.receive(sample.notice(10)).runUntil("2027-06-01T18:00Z").stop("2027-06-30", Reason.ACKNOWLEDGED);

        assertThat(ledger.receive(sample.notice(8)).coverage()).containsExactly("2027-06-30 acknowledged");
        assertThat(ledger.receive(sample.notice(13)).coverage()).containsExactly("2027-06-30 planned");
        assertThat(ledger.runUntil(LATER).messages()).endsWith("2027-06-02 email correction, deadline 2027-06-17");
    }

    @Test
    void keepsAWaiverWhenTheDeadlineMovesEarlier() {
        ledger.receive(sample).stop("2027-06-30", Reason.WAIVED).stop("2027-06-30", Reason.ACKNOWLEDGED);

        ledger.receive(sample.notice(10)).runUntil(LATER);

        assertThat(ledger.sent).isEmpty();
        assertThat(ledger.coverage()).containsExactly("2027-06-30 waived");
    }

    @Test
    void tellsAnAddressOfANewDateWhoseStepsHaveBegun() {
        sample.steps(List.of(30, 1), NONE);

        ledger.receive(sample).runUntil("2027-06-01T18:00Z").importRow(sample.renewing("2027-06-20"));

        assertThat(ledger.runUntil("2027-06-10T00:00Z").messages())
                .endsWith("2027-06-02 email 30d, deadline 2027-06-20");
    }

    @Test
    void postponesASecondMessageOfTheDayUntilTomorrow() {
        ledger.receive(sample.notice(1)).runUntil("2027-05-30T15:00Z");

        ledger.receive(sample.notice(2).sendAt("16:00")).runUntil(LATER);

        assertThat(ledger.sent).containsExactly("2027-05-30T14:00Z email", "2027-05-31T21:00Z email");
    }

    @Test
    void keepsACorrectionThatIsPostponedToWithinThreeDaysOfTheNextStep() {
        sample.remindAt(SampleContract.at("2027-06-01T15:00Z"), SampleContract.at("2027-06-05T06:00Z"));
        ledger.receive(sample).runUntil("2027-06-01T16:00Z");

        ledger.receive(sample.notice(2)).runUntil("2027-06-03T00:00Z");

        assertThat(ledger.sent).containsExactly("2027-06-01T15:00Z email", "2027-06-02T16:00Z email");
    }

    @Test
    void sendsACorrectionOnTheSameDayIfTomorrowIsTooLate() {
        ledger.receive(sample).runUntil("2027-05-31T15:00Z").receive(sample.notice(30));

        assertThat(ledger.runUntil(LATER).sent).containsExactly("2027-05-31T14:00Z email", "2027-05-31T15:00Z email");
    }

    @Test
    void skipsANewStepOnADayOnWhichTheAddressHasBeenToldTheSame() {
        ledger.receive(sample.renewing("2027-03-20")).runUntil("2027-03-02T16:00Z");

        ledger.receive(sample.steps(List.of(18), NONE).sendAt("16:00")).runUntil(LATER);

        assertThat(ledger.states()).containsExactly("30d email accepted", "18d email skipped same-day");
    }
}
