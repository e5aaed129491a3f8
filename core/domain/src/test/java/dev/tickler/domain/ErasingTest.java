package dev.tickler.domain;

import static dev.tickler.domain.Sample.EMAIL;
import static dev.tickler.domain.Sample.PHONE;
import static dev.tickler.domain.Sample.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.plan.Erasing;
import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.Receipt;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ErasingTest {
    private static final String END = "2027-07-01T00:00Z";

    @Property(seed = "6", tries = 100)
    void erasingAndSendingAgainChangesNothingOfWhatGoes(@ForAll @IntRange(max = 24 * 120) int hours) {
        Sample sample =
                contract().steps(List.of(90, 60, 30, 7, 1), List.of(7, 1)).ownedBy("accounts@example.com");
        Desk undisturbed = new Desk("2027-03-01T00:30Z").receive(sample).runUntil(END);
        Desk desk = new Desk("2027-03-01T00:30Z").receive(sample);
        desk.runUntil(desk.now.plus(Duration.ofHours(hours)).toString());

        assertThat(erase(desk).ledger.toString()).doesNotContain("example.com", PHONE, "Subject");
        desk.receive(sample).runUntil(END);

        assertThat(desk.sent).containsExactlyInAnyOrderElementsOf(undisturbed.sent);
    }

    @Test
    void sendsNothingMoreUnlessTheContractComesAgain() {
        Desk desk = erase(new Desk("2027-03-01T00:00Z").receive(contract().every("P1M")));

        assertThat(desk.runUntil("2028-01-01T00:00Z").sent).isEmpty();
        assertThat(desk.contract.standing(desk.now)).isEqualTo(Contract.Standing.ERASED);
    }

    @Test
    void neverRepeatsByItselfACallThatWasInFlight() {
        Sample sample = contract().emailOnly();
        Desk desk = new Desk("2027-03-01T00:00Z").receive(sample).jumpTo("2027-05-31T14:00Z");
        desk.change(
                Channel.EMAIL,
                reminder -> Desk.SENDING.claim(reminder, Barriers.NONE, Desk.WORDING, "account", desk.now));

        erase(desk).receive(sample).runUntil(END);

        assertThat(desk.sent).isEmpty();
        assertThat(desk.states()).singleElement().asString().endsWith("dead-lettered outcome-unknown");
    }

    @Test
    void keepsNoWordsOfALateReceipt() {
        Desk desk = erase(
                new Desk("2027-03-01T00:00Z").receive(contract().emailOnly()).runUntil("2027-06-01T00:00Z"));

        desk.change(
                Channel.EMAIL,
                reminder -> new Receipt(Receipt.News.HARD_BOUNCE, null, "No such user " + EMAIL)
                        .applyTo(reminder, desk.now));

        assertThat(desk.states()).singleElement().asString().contains("bounced");
        assertThat(desk.ledger.toString()).doesNotContain(EMAIL);
    }

    private static Desk erase(Desk desk) {
        desk.contract = desk.contract.erase();
        desk.ledger = desk.ledger.stream()
                .map(reminder -> Erasing.erase(reminder, desk.now))
                .toList();
        return desk.replan();
    }
}
