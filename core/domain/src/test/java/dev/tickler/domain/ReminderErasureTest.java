package dev.tickler.domain;

import static dev.tickler.domain.SampleContract.EMAIL;
import static dev.tickler.domain.SampleContract.PHONE;
import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.plan.ReminderErasure;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.Receipt;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ReminderErasureTest {
    private static final String END = "2027-07-01T00:00Z";

    @Property(seed = "6", tries = 100)
    void erasingAndPostingAgainSendsTheSameReminders(@ForAll @IntRange(max = 24 * 120) int hours) {
        SampleContract sample =
                contract().steps(List.of(90, 60, 30, 7, 1), List.of(7, 1)).ownedBy("accounts@example.com");
        InMemoryLedger undisturbed =
                new InMemoryLedger("2027-03-01T00:30Z").receive(sample).runUntil(END);
        InMemoryLedger ledger = new InMemoryLedger("2027-03-01T00:30Z").receive(sample);
        ledger.runUntil(ledger.now.plus(Duration.ofHours(hours)).toString());

        assertThat(erase(ledger).reminders.toString()).doesNotContain("example.com", PHONE, "Subject");
        ledger.receive(sample).runUntil(END);

        assertThat(ledger.sent).containsExactlyInAnyOrderElementsOf(undisturbed.sent);
    }

    @Test
    void sendsNothingMoreUnlessTheContractComesAgain() {
        InMemoryLedger ledger =
                erase(new InMemoryLedger("2027-03-01T00:00Z").receive(contract().every("P1M")));

        assertThat(ledger.runUntil("2028-01-01T00:00Z").sent).isEmpty();
        assertThat(ledger.contract.standing(ledger.now)).isEqualTo(Contract.Standing.ERASED);
    }

    @Test
    void neverRetriesACallThatWasInFlight() {
        SampleContract sample = contract().emailOnly();
        InMemoryLedger ledger =
                new InMemoryLedger("2027-03-01T00:00Z").receive(sample).jumpTo("2027-05-31T14:00Z");
        ledger.change(
                Channel.EMAIL,
                reminder -> InMemoryLedger.SENDING.claim(
                        reminder, ClaimConditions.NONE, InMemoryLedger.WORDING, "account", ledger.now));

        erase(ledger).receive(sample).runUntil(END);

        assertThat(ledger.sent).isEmpty();
        assertThat(ledger.states()).singleElement().asString().endsWith("dead-lettered outcome-unknown");
    }

    @Test
    void keepsNoTextFromALateReceipt() {
        InMemoryLedger ledger = erase(new InMemoryLedger("2027-03-01T00:00Z")
                .receive(contract().emailOnly())
                .runUntil("2027-06-01T00:00Z"));

        ledger.change(
                Channel.EMAIL,
                reminder -> new Receipt(Receipt.Kind.HARD_BOUNCE, null, "bounce", "No such user " + EMAIL)
                        .applyTo(reminder, ledger.now));

        assertThat(ledger.states()).singleElement().asString().contains("bounced");
        assertThat(ledger.reminders.toString()).doesNotContain(EMAIL);
    }

    private static InMemoryLedger erase(InMemoryLedger ledger) {
        ledger.contract = ledger.contract.erase();
        ledger.reminders = ledger.reminders.stream()
                .map(reminder -> ReminderErasure.erase(reminder, ledger.now))
                .toList();
        return ledger.replan();
    }
}
