package dev.tickler.store;

import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import dev.tickler.domain.Reason;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class LedgerTest extends DatabaseTestBase {
    private static final DeadLetterRepository.Filter ANY =
            new DeadLetterRepository.Filter(ContractKey.EVERY_TENANT, null, null, null, null, null, null);

    @Test
    void givesAClaimToOneOfManyWorkers() {
        Reminder reminder = due();
        try (TestStore second = new TestStore(Database.open(url), () -> now)) {
            List<Boolean> claimed =
                    atOnce(40, i -> claim(i % 2 == 0 ? store : second, reminder).entered(ReminderState.SENDING));

            assertThat(claimed).containsOnlyOnce(true);
        }
    }

    @Test
    void refusesAClaimAfterACancel() {
        Reminder reminder = due();
        admit(sample.cancelled(now));

        assertThat(claim(store, reminder).after().status()).hasToString("skipped (cancelled)");
    }

    @Test
    void aCancelWaitsForACallInFlight() {
        Reminder reminder = claim(store, due()).after();

        CompletableFuture<?> cancel = CompletableFuture.runAsync(() -> admit(sample.cancelled(now)));
        await().until(() -> store.contracts().find(sample.key()).orElseThrow().cancelled());
        assertThat(cancel).isNotDone();

        assertThat(record(reminder, new Outcome.NotSent("http-429", "429", Duration.ZERO))
                        .status())
                .hasToString("skipped (cancelled)");
        assertThat(cancel).succeedsWithin(Duration.ofMinutes(1));
    }

    @Test
    void listsADeadLetterAndAnnouncesItWithTheLastFailure() {
        Reminder reminder = claim(store, due()).after();
        outboxMessages();

        Reminder dead = record(reminder, new Outcome.Refused("http-400", "400"));

        assertThat(store.deadLetters().matching(ANY, DeadLetterRepository.Cursor.START))
                .containsExactly(dead);
        assertThat(store.deadLetters().matching(ANY, DeadLetterRepository.Cursor.after(dead)))
                .isEmpty();
        assertThat(outboxMessages())
                .extracting(OutboxMessage::kind, OutboxMessage::reason)
                .containsExactly(tuple(OutboxMessage.Kind.DEAD_LETTER_OPENED, Reason.REJECTED));
    }

    @Test
    void remembersAnOptOutForThatTenantOnly() {
        SampleContract sibling = contract("C-102").emailOnly();
        ContractEvent foreign = new ContractEvent("e", new ContractKey("other", "C-101"), now, sample.terms(), "e");
        admit(sibling.upserted(now), foreign);
        record(claim(store, due()).after(), new Outcome.OptedOut("21610", "21610"));

        assertThat(claim(store, store.reminders().of(sibling.key()).getFirst())
                        .after()
                        .status())
                .hasToString("skipped (opted-out)");
        assertThat(claim(store, store.reminders().of(foreign.contract()).getFirst())
                        .after()
                        .state())
                .isEqualTo(ReminderState.SENDING);
    }

    @Test
    void holdsAReminderAtTheClaimWhileItsTenantIsPaused() {
        Reminder reminder = due();
        assertThat(store.stats().overdue(Channel.EMAIL, now)).isEqualTo(new Backlog(1, DUE));
        store.pauses().add("acme");

        assertThat(claim(store, reminder).after().status()).hasToString("scheduled (paused)");
        assertThat(store.dueReminders().withOutdatedPause(10)).isEmpty();
        assertThat(store.stats().overdue(Channel.EMAIL, now).count()).isZero();

        store.pauses().remove("acme");
        assertThat(store.dueReminders().withOutdatedPause(10)).containsExactly(reminder.id());
    }

    @Test
    void handsOutRateLimitSlotsOneAfterAnother() {
        Supplier<Instant> slot = () -> store.rateLimits().take(Channel.SMS, Duration.ofSeconds(1), now);

        assertThat(atOnce(3, i -> slot.get())).containsExactlyInAnyOrder(now, now.plusSeconds(1), now.plusSeconds(2));
        now = now.plusSeconds(60);
        assertThat(slot.get()).isEqualTo(now);
    }

    @Test
    void letsOneOfTwoRedrivesToAnAddressBeClaimedAtATime() {
        sample.steps(List.of(30, 29), List.of());
        send(due(), new Outcome.Refused("http-400", "HTTP 400"));
        now = now.plus(Duration.ofDays(1));
        send(store.reminders().of(sample.key()).getLast(), new Outcome.Refused("http-400", "HTTP 400"));
        now = now.plusSeconds(1);
        List<Reminder> both = store.reminders().of(sample.key());
        store.ledger()
                .updateAll(both, Reminder::id, (same, current) -> DeadLetterDecisions.redrive(current, false, now));

        try (TestStore other = new TestStore(Database.open(url), () -> now)) {
            assertThat(atOnce(
                            2,
                            i -> claim(i == 0 ? store : other, both.get(i))
                                    .after()
                                    .state()))
                    .containsExactlyInAnyOrder(ReminderState.SENDING, ReminderState.SCHEDULED);
        }
    }
}
