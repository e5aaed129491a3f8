package dev.tickler.store;

import static dev.tickler.domain.SampleContract.EMAIL;
import static dev.tickler.domain.SampleContract.at;
import static dev.tickler.domain.SampleContract.contract;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Reason;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The stored coverage follows every change that it depends on. */
class RenewalRepositoryTest extends DatabaseTestBase {

    @Test
    void followsASendAndItsBounceInTheSameTransaction() {
        Reminder reminder = due();
        assertThat(coverageOf(sample)).isEqualTo("planned");

        send(reminder, new Outcome.Accepted("http-202", "HTTP 202", "m-1"));
        assertThat(coverageOf(sample)).isEqualTo("notified");

        store.ledger()
                .update(
                        reminder.id(),
                        sent -> new Receipt(Receipt.Kind.HARD_BOUNCE, "m-1", "none", "").applyTo(sent, now));
        assertThat(coverageOf(sample)).isEqualTo("uncovered address-bounced");
        assertThat(store.deadLetters().ids()).containsExactly(reminder.id());
    }

    @Test
    void followsASendThatWasAcceptedInABurstAMomentLater() throws InterruptedException {
        Reminder reminder = due();
        fillAGroupOfClaims(reminder.id());

        send(reminder, new Outcome.Accepted("http-202", "HTTP 202", "m-1"));
        assertThat(store.reviewer().reviewDue()).isFalse();
        assertThat(coverageOf(sample)).isEqualTo("planned");

        now = now.plus(Ledger.BURST_REVIEW_DELAY);
        store.reviewer().reviewAllDue();
        assertThat(coverageOf(sample)).isEqualTo("notified");
    }

    /** Holds one claim open until 20 more have queued behind it. None of them changes anything. */
    private void fillAGroupOfClaims(ReminderId id) throws InterruptedException {
        List<Thread> others = Stream.generate(
                        () -> new Thread(() -> store.ledger().claim(id, (same, claimConditions) -> same)))
                .limit(20)
                .toList();
        store.ledger().claim(id, (same, claimConditions) -> {
            for (Thread other : others) {
                other.start();
                while (other.getState() != Thread.State.WAITING) {
                    Thread.onSpinWait();
                }
            }
            return same;
        });
        for (Thread other : others) {
            other.join();
        }
    }

    @Test
    void followsAnOptOutAndItsLiftingForEveryContractWithTheAddress() {
        SampleContract other = contract("C-102").emailOnly();
        admit(sample.upserted(now), other.upserted(now));

        store.suppressions().add("acme", EMAIL, Reason.OPTED_OUT);
        store.reviewer().reviewAllDue();
        assertThat(Stream.of(sample, other).map(this::coverageOf)).containsOnly("uncovered opted-out");

        store.suppressions().lift("acme", EMAIL, Reason.OPTED_OUT);
        store.reviewer().reviewAllDue();
        assertThat(Stream.of(sample, other).map(this::coverageOf)).containsOnly("planned");
    }

    @Test
    void followsTheChannelsOfTheWorkersThatAreAlive() {
        admit(sample.upserted(now));
        store.heartbeat().beat(Set.of(Channel.EMAIL));
        try (TestStore textsOnly = new TestStore(Database.open(url), () -> now)) {
            textsOnly.heartbeat().beat(Set.of(Channel.SMS));
            store.reviewer().reviewAllDue();
            assertThat(coverageOf(sample)).isEqualTo("planned");

            now = now.plus(Duration.ofMinutes(2));
            textsOnly.heartbeat().beat(Set.of(Channel.SMS));
        }

        store.reviewer().reviewAllDue();
        assertThat(coverageOf(sample)).isEqualTo("uncovered channel-not-configured");
    }

    @Test
    void noticesThatADeadlineHasEndedWithNoWorkerRunning() {
        admit(sample.upserted(now));
        now = at("2027-07-01T05:00Z");

        assertThat(store.reviewer().reviewDue()).isTrue();

        assertThat(coverageOf(sample)).isEqualTo("missed dead-lettered");
        assertThat(store.reviewer().reviewDue()).isFalse();
    }

    @Test
    void catchesUpOnAContractThatWasHeldBackAndComesBackAfterAnErasure() {
        now = at("2027-06-10T12:00Z");
        store.editor().admit(List.of(sample.upserted(now)), CatchUpMode.SKIP);
        assertThat(coverageOf(sample)).isEqualTo("uncovered steps-passed");
        store.erasure().erase(sample.key(), "admin");
        store.editor().reinstate(sample.key(), "admin");

        admit(sample.upserted(now));

        assertThat(coverageOf(sample)).isEqualTo("planned");
    }

    @Test
    void auditsAWaiverAndTheDeadLetterThatItCloses() {
        send(due(), new Outcome.Refused("http-400", "HTTP 400"));
        RenewalStop waiver = new RenewalStop(LocalDate.parse("2027-06-30"), Reason.WAIVED, now, "on-call", null);

        assertThat(store.editor().stop(sample.key(), waiver)).isTrue();
        assertThat(store.editor().stop(sample.key(), waiver)).isFalse();

        assertThat(coverageOf(sample)).isEqualTo("waived");
        assertThat(store.audit().page(new AuditLog.Filter("acme", null, null, null), Long.MAX_VALUE, 10))
                .map(entry -> entry.auditEvent().actor() + " "
                        + entry.auditEvent().action() + " " + entry.auditEvent().detail())
                .containsExactly("system:tickler close waived", "on-call waive renewal of 2027-06-30");
    }

    private String coverageOf(SampleContract contract) {
        RenewalStatus status = store.renewals().of(List.of(contract.key())).getFirst();
        return status.coverage() + (status.reason() == null ? "" : " " + status.reason());
    }
}
