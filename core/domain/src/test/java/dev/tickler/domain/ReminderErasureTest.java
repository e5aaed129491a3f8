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
    void erasingAndSendingAgainChangesNothingOfWhatGoes(@ForAll @IntRange(max = 24 * 120) int hours) {
        SampleContract sample =
                contract().steps(List.of(90, 60, 30, 7, 1), List.of(7, 1)).ownedBy("accounts@example.com");
        InMemoryLedger undisturbed =
                new InMemoryLedger("2027-03-01T00:30Z").receive(sample).runUntil(END);
        InMemoryLedger desk = new InMemoryLedger("2027-03-01T00:30Z").receive(sample);
        desk.runUntil(desk.now.plus(Duration.ofHours(hours)).toString());

        assertThat(erase(desk).ledger.toString()).doesNotContain("example.com", PHONE, "Subject");
        desk.receive(sample).runUntil(END);

        assertThat(desk.sent).containsExactlyInAnyOrderElementsOf(undisturbed.sent);
    }

    @Test
    void sendsNothingMoreUnlessTheContractComesAgain() {
        InMemoryLedger desk =
                erase(new InMemoryLedger("2027-03-01T00:00Z").receive(contract().every("P1M")));

        assertThat(desk.runUntil("2028-01-01T00:00Z").sent).isEmpty();
        assertThat(desk.contract.standing(desk.now)).isEqualTo(Contract.Standing.ERASED);
    }

    @Test
    void neverRepeatsByItselfACallThatWasInFlight() {
        SampleContract sample = contract().emailOnly();
        InMemoryLedger desk =
                new InMemoryLedger("2027-03-01T00:00Z").receive(sample).jumpTo("2027-05-31T14:00Z");
        desk.change(
                Channel.EMAIL,
                reminder -> InMemoryLedger.SENDING.claim(
                        reminder, ClaimConditions.NONE, InMemoryLedger.WORDING, "account", desk.now));

        erase(desk).receive(sample).runUntil(END);

        assertThat(desk.sent).isEmpty();
        assertThat(desk.states()).singleElement().asString().endsWith("dead-lettered outcome-unknown");
    }

    @Test
    void keepsNoWordsOfALateReceipt() {
        InMemoryLedger desk = erase(new InMemoryLedger("2027-03-01T00:00Z")
                .receive(contract().emailOnly())
                .runUntil("2027-06-01T00:00Z"));

        desk.change(
                Channel.EMAIL,
                reminder -> new Receipt(Receipt.Kind.HARD_BOUNCE, null, "bounce", "No such user " + EMAIL)
                        .applyTo(reminder, desk.now));

        assertThat(desk.states()).singleElement().asString().contains("bounced");
        assertThat(desk.ledger.toString()).doesNotContain(EMAIL);
    }

    private static InMemoryLedger erase(InMemoryLedger desk) {
        desk.contract = desk.contract.erase();
        desk.ledger = desk.ledger.stream()
                .map(reminder -> ReminderErasure.erase(reminder, desk.now))
                .toList();
        return desk.replan();
    }
}
