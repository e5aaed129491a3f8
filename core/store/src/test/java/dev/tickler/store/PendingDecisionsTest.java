package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Reason;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.PendingDecisions.Order;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class PendingDecisionsTest extends DatabaseTestBase {
    @Test
    void aDiscardReplacesARedriveButNotTheOtherWayRound() {
        Reminder letter = fail(due());
        Order redrive = Order.of(letter, Decision.REDRIVE, "first");
        Order discard = Order.of(letter, Decision.DISCARD, "second");

        assertThat(place(redrive)).isTrue();
        assertThat(place(discard)).isTrue();
        assertThat(place(redrive)).isFalse();

        assertThat(store.decisions().carryOut(redrive, discard::equals)).isTrue();
        assertThat(store.decisions().count("*")).isZero();
    }

    @Test
    void anOrderSaysNothingAboutALaterFailure() {
        Reminder first = fail(due());
        Order discard = Order.of(first, Decision.DISCARD, "first");
        place(discard);

        Reminder second = fail(first);

        assertThat(store.decisions().waitingFor(second.id())).isEmpty();
        assertThat(place(discard)).isFalse();
        store.decisions().removeIfObsolete(second.id());
        assertThat(store.decisions().count("*")).isZero();
        assertThat(place(Order.of(second, Decision.REDRIVE, "second"))).isTrue();
        store.decisions().removeIfObsolete(second.id());
        assertThat(store.decisions().count("*")).isOne();
    }

    @Test
    void aSignalledOrderGetsAnotherTurnIfNoWorkerCarriesItOut() {
        Order order = Order.of(fail(due()), Decision.REDRIVE, "admin");
        place(order);

        store.decisions().postpone(store.decisions().lease(10, LEASE), Duration.ofHours(1));

        now = now.plus(Duration.ofMinutes(59));
        assertThat(store.decisions().lease(10, LEASE)).isEmpty();
        now = now.plus(Duration.ofMinutes(1));
        assertThat(store.decisions().lease(10, LEASE)).containsExactly(order);
    }

    @Test
    void aDiscardThatRacesWithARedriveIsAcceptedOnlyIfItStopsIt() {
        Reminder reminder = due();
        for (int round = 0; round < 30; round++) {
            Reminder letter = fail(reminder);
            Order discard = Order.of(letter, Decision.DISCARD, "second");

            boolean accepted =
                    atOnce(2, n -> n == 0 ? place(discard) : redrive(letter)).getFirst();

            assertThat(store.reminders().find(letter.id()).orElseThrow().state())
                    .isEqualTo(accepted ? ReminderState.SKIPPED : ReminderState.SCHEDULED);
        }
    }

    private boolean redrive(Reminder letter) {
        return store.decisions()
                .carryOut(
                        Order.of(letter, Decision.REDRIVE, "first"),
                        order -> store.ledger()
                                .updateInTransaction(
                                        letter.id(), current -> order.decision().applyTo(current, now))
                                .isPresent());
    }

    private boolean place(Order order) {
        return !store.decisions().place(List.of(order), 1).isEmpty();
    }

    private Reminder fail(Reminder reminder) {
        now = now.plusSeconds(1);
        return store.ledger()
                .update(reminder.id(), current -> current.deadLetter(new DeadLetter(Reason.REJECTED, now)))
                .orElseThrow()
                .after();
    }
}
