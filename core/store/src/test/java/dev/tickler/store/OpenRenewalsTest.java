package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Planning reads only the renewals that can still change, however long a contract's history is. */
class OpenRenewalsTest extends DatabaseTestBase {
    private static final LocalDate FIRST_DATE = LocalDate.parse("2027-06-30");

    @Test
    void leavesOutTheDatesThatAContractHasMovedAwayFromAndFindsThemWhenItMovesBack() {
        moveTo(FIRST_DATE);
        List<Reminder> atFirst = loaded().reminders();
        IntStream.rangeClosed(1, 10).forEach(days -> moveTo(FIRST_DATE.plusDays(days)));
        moveTo(FIRST_DATE);

        assertThat(loaded().reminders())
                .allMatch(reminder -> reminder.is(ReminderState.SCHEDULED))
                .extracting(Reminder::id)
                .isEqualTo(atFirst.stream().map(Reminder::id).toList());
        assertThat(whole().reminders()).hasSize(11 * atFirst.size());
    }

    @Test
    void leavesOutThePastRenewalsOfAMonthlyContractButErasesThem() {
        sendForMonths(12);
        store.reviewer().reviewAllDue();

        assertThat(loaded().renewals()).hasSizeLessThanOrEqualTo(2);
        assertThat(loaded().reminders()).hasSizeLessThanOrEqualTo(2);
        assertThat(whole().renewals()).hasSize(13);

        store.erasure().erase(sample.key(), "operator");

        assertThat(whole().reminders())
                .hasSize(13)
                .allMatch(reminder -> reminder.key().isErased());
        assertThat(whole().renewals()).isEmpty();
    }

    @Test
    void givesPastRenewalsToANewOwner() {
        sendForMonths(3);

        admit(sample.ownedBy("new@example.com").upserted(now));

        assertThat(whole().renewals()).extracting(RenewalStatus::owner).containsOnly("new@example.com");
    }

    @Test
    void countsALateBounceAgainstAPastRenewal() {
        sendForMonths(3);
        Receipt bounce = new Receipt(Receipt.Kind.FAILED, "message-0", "bounce", "Mailbox full");

        store.ledger().update(whole().reminders().getFirst().id(), sent -> bounce.applyTo(sent, now));

        assertThat(whole().renewals())
                .extracting(RenewalStatus::coverage)
                .startsWith(Coverage.MISSED, Coverage.NOTIFIED);
    }

    private void moveTo(LocalDate date) {
        now = now.plusSeconds(1);
        admit(sample.renewing(date.toString()).upserted(now));
    }

    private void sendForMonths(int months) {
        admit(sample.renewing("2027-03-20")
                .every("P1M")
                .steps(List.of(7), List.of())
                .upserted(now));
        for (int month = 0; month < months; month++) {
            Reminder next = loaded().pending().getFirst();
            now = next.plan().dueAt();
            send(next, new Outcome.Accepted("202", "", "message-" + month));
            now = next.plan().renewal().passesAt();
        }
    }

    private ContractWithReminders loaded() {
        return store.reviewer().review(sample.key()).orElseThrow();
    }

    private ContractWithReminders whole() {
        return store.editor().find(sample.key()).orElseThrow();
    }
}
