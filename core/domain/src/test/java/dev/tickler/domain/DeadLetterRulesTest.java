package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.Outcome;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** When a dead letter closes by itself, and when it does not. Step 30 was refused on 31 May. */
class DeadLetterRulesTest {
    private static final List<Integer> NONE = List.of();

    private final InMemoryLedger ledger = new InMemoryLedger("2027-03-01T18:00Z");
    private final SampleContract sample = contract().emailOnly().steps(List.of(30, 7), NONE);

    @BeforeEach
    void failTheFirstStep() {
        ledger.nextOutcome = new Outcome.Refused("http-400", "HTTP 400");
        ledger.receive(sample).runUntil("2027-06-01T18:00Z");
    }

    @Test
    void staysOpenWhenThePolicyDropsItsStep() {
        ledger.importRow(sample.steps(List.of(14), NONE));
        assertThat(ledger.states()).startsWith("30d email dead-lettered rejected");

        redrive().runUntil("2027-06-02T00:00Z");

        assertThat(ledger.sent).containsExactly("2027-06-01T18:00Z email");
    }

    @Test
    void isRedrivenWithTheCurrentDeadline() {
        ledger.importRow(sample.notice(2));

        redrive().runUntil("2027-06-05T00:00Z");

        assertThat(ledger.messages()).containsExactly("2027-06-01 email 30d, deadline 2027-06-28");
    }

    @Test
    void staysOpenButCannotBeRedrivenWhenTheRenewalDateMoves() {
        ledger.importRow(sample.renewing("2027-12-31"));

        assertThat(ledger.states()).startsWith("30d email dead-lettered rejected");
        assertThat(DeadLetterDecisions.objection(ledger.reminders.getFirst(), false, ledger.now))
                .contains(DeadLetterDecisions.Objection.RENEWAL_CHANGED);
    }

    @Test
    void closesWhenALaterStepReachesTheAddress() {
        assertThat(ledger.runUntil("2027-06-24T00:00Z").states())
                .containsExactly("30d email skipped superseded", "7d email accepted");
    }

    @Test
    void sendsOneMessageIfTwoDeadLettersToOneAddressAreRedriven() {
        ledger.nextOutcome = new Outcome.Refused("http-400", "HTTP 400");
        ledger.runUntil("2027-06-24T00:00Z");

        redrive().runUntil("2027-07-01T00:00Z");

        assertThat(ledger.sent).hasSize(1);
    }

    private InMemoryLedger redrive() {
        return ledger.change(Channel.EMAIL, reminder -> DeadLetterDecisions.redrive(reminder, false, ledger.now));
    }
}
