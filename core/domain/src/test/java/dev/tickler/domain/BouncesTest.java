package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.Receipt;
import java.util.List;
import org.junit.jupiter.api.Test;

class BouncesTest {
    private final InMemoryLedger ledger = new InMemoryLedger("2027-03-01T18:00Z");
    private final SampleContract emailStep = contract().steps(List.of(30), List.of(1));

    @Test
    void fallsBackOnceHoweverOftenAndInWhateverOrderReceiptsCome() {
        ledger.receive(emailStep).runUntil("2027-05-31T15:00Z");

        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE).runUntil("2027-05-31T16:00Z");
        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE);
        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.ACCEPTED).runUntil("2027-06-20T00:00Z");

        assertThat(ledger.sent).containsExactly("2027-05-31T14:00Z email", "2027-05-31T15:00Z sms");
        assertThat(ledger.states())
                .containsExactly("30d email bounced address-bounced", "1d sms scheduled", "30d sms accepted");
    }

    @Test
    void needsNoFallbackWhereTheStepHasAnSms() {
        ledger.receive(contract()).runUntil("2027-05-31T15:00Z");

        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE).runUntil("2027-12-31T00:00Z");

        assertThat(ledger.sent).hasSize(2);
    }

    @Test
    void deadLettersAStepThatReachedNobody() {
        ledger.receive(emailStep).runUntil("2027-05-31T15:00Z");

        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE).runUntil("2027-05-31T16:00Z");
        ledger.receiveReceipt(Channel.SMS, Receipt.Kind.FAILED);

        assertThat(ledger.states())
                .containsExactly(
                        "30d email bounced address-bounced", "1d sms scheduled", "30d sms dead-lettered undeliverable");
    }

    @Test
    void leavesADiscardedDeadLetterClosedWhenTheBounceIsRepeated() {
        ledger.receive(emailStep.emailOnly()).runUntil("2027-05-31T15:00Z");

        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE)
                .change(Channel.EMAIL, DeadLetterDecisions::discard);
        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE);

        assertThat(ledger.states()).containsExactly("30d email skipped discarded");
    }

    @Test
    void closesTheDeadLetterAndCatchesUpWhenTheAddressIsCorrected() {
        ledger.receive(emailStep.emailOnly()).runUntil("2027-05-31T15:00Z");
        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE);

        ledger.receive(emailStep.to(new Recipient(null, "right@example.com", null, false)));

        assertThat(ledger.states()).containsExactly("30d email skipped changed", "30d email scheduled catch-up");
    }

    @Test
    void sendsOneTextWhenTheNumberIsCorrectedAfterSeveralFallbacks() {
        SampleContract sample = contract().steps(List.of(90, 60, 30), List.of(1));
        ledger.suppress(SampleContract.EMAIL, Reason.ADDRESS_BOUNCED);
        ledger.receive(sample).runUntil("2027-06-10T15:00Z");
        assertThat(ledger.sent).hasSize(3);

        ledger.receive(sample.to(new Recipient(null, SampleContract.EMAIL, "+12025550199", true)))
                .runUntil("2027-06-20T00:00Z");

        assertThat(ledger.sent).hasSize(4).endsWith("2027-06-10T15:00Z sms");
    }

    @Test
    void sendsNoTextInPlaceOfAnEmailIfThePolicyTurnsTextsOff() {
        ledger.receive(contract().steps(List.of(30), List.of())).runUntil("2027-05-31T15:00Z");

        ledger.receiveReceipt(Channel.EMAIL, Receipt.Kind.HARD_BOUNCE).runUntil("2027-06-20T00:00Z");

        assertThat(ledger.states()).containsExactly("30d email dead-lettered undeliverable");
        assertThat(ledger.coverage()).containsExactly("2027-06-30 uncovered address-bounced");
    }
}
