package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.reminder.ClaimConditions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoverageTest {
    private static final List<Integer> NONE = List.of();
    private static final Recipient PHONE_ONLY = new Recipient(null, null, SampleContract.PHONE, true);

    private final InMemoryLedger ledger = new InMemoryLedger("2027-03-01T18:00Z");

    @Test
    void followsARenewalFromPlannedToAcknowledged() {
        assertThat(ledger.receive(contract()).coverage()).containsExactly("2027-06-30 planned");
        assertThat(ledger.renewals.getFirst().nextReminderAt()).isEqualTo(SampleContract.at("2027-05-31T14:00Z"));
        assertThat(ledger.runUntil("2027-06-01T00:00Z").coverage()).containsExactly("2027-06-30 notified");
        assertThat(ledger.stop("2027-06-30", Reason.ACKNOWLEDGED).coverage())
                .containsExactly("2027-06-30 acknowledged");
        assertThat(ledger.renewals.getFirst().acknowledgedAt()).isEqualTo(ledger.now);
    }

    @Test
    void saysThatNoStepFitsAShortTerm() {
        ledger.receive(contract().renewing("2027-03-20").every("P1M"));

        assertThat(ledger.coverage()).containsExactly("2027-03-20 uncovered no-steps");
    }

    @Test
    void saysThatTheOnlyNumberLacksConsent() {
        ledger.receive(contract().to(new Recipient(null, null, SampleContract.PHONE, false)));

        assertThat(ledger.coverage()).containsExactly("2027-06-30 uncovered no-consent");
    }

    @Test
    void saysThatTheOnlyChannelHasNoProvider() {
        ledger.configure(Channel.EMAIL);

        assertThat(ledger.receive(contract().to(PHONE_ONLY)).coverage())
                .containsExactly("2027-06-30 uncovered channel-not-configured");
    }

    @Test
    void countsAnOptOutOnlyIfNoOtherAddressIsLeft() {
        ledger.suppress(SampleContract.EMAIL, Reason.OPTED_OUT);

        assertThat(ledger.receive(contract()).coverage()).containsExactly("2027-06-30 planned");
        assertThat(ledger.receive(contract().emailOnly()).coverage()).containsExactly("2027-06-30 uncovered opted-out");
    }

    @Test
    void keepsTheReasonThatHeldWhenTheDeadlineEnded() {
        ledger.receive(contract().emailOnly()).jumpTo("2027-05-31T14:00Z");
        ClaimConditions paused = new ClaimConditions(true, null, null, List.of());

        ledger.change(
                Channel.EMAIL,
                reminder ->
                        InMemoryLedger.SENDING.claim(reminder, paused, InMemoryLedger.WORDING, "account", ledger.now));

        assertThat(ledger.coverage()).containsExactly("2027-06-30 uncovered held");
        assertThat(ledger.runUntil("2027-08-01T00:00Z").coverage()).containsExactly("2027-06-30 missed held");
    }

    @Test
    void keepsARenewalCurrentUntilItsDateAlthoughItsDeadlineHasEnded() {
        ledger.receive(contract().renewing("2027-03-20").notice(30).every("P1Y"));

        assertThat(ledger.coverage()).containsExactly("2027-03-20 missed arrived-late", "2028-03-20 planned");
        assertThat(ledger.contract.currentRenewal(ledger.now).orElseThrow().date())
                .isEqualTo("2027-03-20");
    }

    @Test
    void countsADeadlineThatIsCorrectedIntoThePastAsMissed() {
        ledger.receive(contract().renewing("2027-04-10"))
                .receive(contract().renewing("2027-04-10").notice(60));

        assertThat(ledger.coverage()).containsExactly("2027-04-10 missed arrived-late");
    }

    @Test
    void dropsARenewalThatMovesOrIsCancelledButKeepsThoseThatHavePassed() {
        SampleContract yearly = contract().every("P1Y");
        ledger.receive(yearly).runUntil("2027-08-01T00:00Z").receive(yearly.renewing("2028-09-30"));

        assertThat(ledger.coverage()).containsExactly("2027-06-30 notified", "2028-09-30 planned");
        assertThat(ledger.cancel().coverage()).containsExactly("2027-06-30 notified");
    }

    @Test
    void tellsTheOwnerOfAnUncoveredRenewalAtTheNextSendTime() {
        ledger.suppress(SampleContract.EMAIL, Reason.OPTED_OUT);

        ledger.receive(contract().emailOnly().ownedBy("accounts@example.com")).runUntil("2027-07-02T00:00Z");

        assertThat(ledger.messages())
                .containsExactly(
                        "2027-03-02 email uncovered, deadline 2027-06-30",
                        "2027-06-23 email escalation, deadline 2027-06-30");
        assertThat(ledger.coverage()).containsExactly("2027-06-30 missed opted-out");
    }

    @ParameterizedTest
    @CsvSource({"30, 2027-06-23", "8, 2027-06-24", "7, 2027-06-25", "1, 2027-06-30"})
    void escalatesTwoDaysAfterTheFirstReminderIfTheDeadlineLeavesTime(int step, String escalation) {
        ledger.receive(contract().emailOnly().steps(List.of(step), NONE).ownedBy("accounts@example.com"));

        assertThat(ledger.runUntil("2027-07-02T00:00Z").messages())
                .hasSize(2)
                .endsWith(escalation + " email escalation, deadline 2027-06-30");
    }

    @Test
    void doesNotEscalateToAnOwnerWhoGetsAReminderThatDay() {
        ledger.receive(contract().emailOnly().steps(List.of(30, 7), NONE).ownedBy(SampleContract.EMAIL));

        assertThat(ledger.runUntil("2027-07-02T00:00Z").states())
                .containsExactly("30d email accepted", "7d email accepted");
    }
}
