package dev.tickler.domain;

import static dev.tickler.domain.Desk.SENDING;
import static dev.tickler.domain.Desk.SETTLING;
import static dev.tickler.domain.Desk.WORDING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Finding;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Redrive;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.State;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SendingTest {
    private static final Outcome THROTTLED = new Outcome.NotSent("429", Duration.ZERO);
    private static final Finding LAGGING = new Finding.Inconclusive("the log lags");

    private Instant now = Sample.at("2027-05-31T14:00Z");
    private Reminder reminder = new Desk("2027-03-01T18:00Z")
            .receive(Sample.contract().emailOnly())
            .ledger
            .getFirst();

    @Test
    void refusesAClaimOneMillisecondEarly() {
        assertThat(SENDING.claim(reminder, Barriers.NONE, WORDING, "account", now.minusMillis(1)))
                .isEqualTo(reminder);
    }

    @Test
    void doublesTheWaitAndGivesUpAfterFiveAttempts() {
        List<Long> waits = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            attempt(THROTTLED);
            waits.add(Duration.between(now, reminder.status().nextAt()).toSeconds());
        }
        attempt(THROTTLED);

        assertThat(waits).containsExactly(1L, 2L, 4L, 8L);
        assertThat(reminder.deadLetter()).isEqualTo(new DeadLetter(Reason.RETRIES_EXHAUSTED, now));
    }

    @Test
    void honoursTheProvidersWaitHint() {
        attempt(new Outcome.NotSent("429", Duration.ofSeconds(45)));

        assertThat(reminder.status().nextAt()).isEqualTo(now.plusSeconds(45));
    }

    @Test
    void spendsNoAttemptsOnProviderTrouble() {
        for (int i = 0; i < 50; i++) {
            attempt(new Outcome.ProviderTrouble("401", Duration.ZERO));
        }

        assertThat(reminder.is(State.SCHEDULED, Reason.PROVIDER_TROUBLE)).isTrue();
        assertThat(reminder.attemptCount()).isZero();
        assertThat(reminder.attempts()).hasSize(1);
    }

    @Test
    void doesNotRetryWhatWasCancelledDuringItsCall() {
        reminder =
                SENDING.claim(reminder, Barriers.NONE, WORDING, "account", now).withdraw(Reason.CANCELLED);

        assertThat(SENDING.record(reminder, now, THROTTLED, now).is(State.SKIPPED, Reason.CANCELLED))
                .isTrue();
    }

    @Test
    void givesARedriveAFreshSetOfAttempts() {
        for (int i = 0; i < 5; i++) {
            attempt(THROTTLED);
        }
        reminder = Redrive.redrive(reminder, false, now.plus(Duration.ofDays(20)));
        attempt(THROTTLED);

        assertThat(reminder.is(State.SCHEDULED, Reason.RETRYING)).isTrue();
    }

    @Test
    void refusesARedriveAfterTheDeadline() {
        attempt(new Outcome.Refused("400"));

        assertThat(Redrive.redrive(reminder, true, Sample.at("2027-07-01T05:00Z")))
                .isEqualTo(reminder);
    }

    @Test
    void retriesAnUnknownOnlyOnceTheLogIsKnownToLackIt() {
        attempt(new Outcome.Unknown("503"));

        assertThat(settle(LAGGING, Duration.ofMinutes(59)).state()).isEqualTo(State.UNKNOWN);
        assertThat(settle(new Finding.Absent(), Duration.ofMinutes(6)).state()).isEqualTo(State.SCHEDULED);
    }

    @Test
    void handsAnUnsettledUnknownToAPersonWhoMustConfirm() {
        attempt(new Outcome.Unknown("503"));

        Reminder dead = settle(LAGGING, Duration.ofMinutes(60));

        assertThat(dead.is(State.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN)).isTrue();
        assertThat(Redrive.redrive(dead, false, now)).isEqualTo(dead);
        assertThat(Redrive.redrive(dead, true, now).state()).isEqualTo(State.SCHEDULED);
        assertThat(new Receipt(Receipt.News.DELIVERED, "id", "")
                        .applyTo(dead, now)
                        .state())
                .isEqualTo(State.DELIVERED);
    }

    @Test
    void keepsAReceiptThatOvertookTheReply() {
        Reminder delivered = new Receipt(Receipt.News.DELIVERED, "id", "")
                .applyTo(SENDING.claim(reminder, Barriers.NONE, WORDING, "account", now), now);

        assertThat(SENDING.record(delivered, now, new Outcome.Unknown("timeout"), now))
                .isEqualTo(delivered);
        assertThat(SENDING.record(delivered, now, new Outcome.Accepted("202", "id"), now))
                .isEqualTo(delivered);
    }

    private void attempt(Outcome outcome) {
        now = reminder.status().nextAt();
        reminder = SENDING.record(SENDING.claim(reminder, Barriers.NONE, WORDING, "account", now), now, outcome, now);
    }

    private Reminder settle(Finding finding, Duration later) {
        return SETTLING.settle(reminder, now, finding, now.plus(later));
    }
}
