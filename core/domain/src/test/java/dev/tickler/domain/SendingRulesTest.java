package dev.tickler.domain;

import static dev.tickler.domain.InMemoryLedger.SENDING;
import static dev.tickler.domain.InMemoryLedger.UNKNOWN_OUTCOME_RULES;
import static dev.tickler.domain.InMemoryLedger.WORDING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.DeadLetterDecisions;
import dev.tickler.domain.reminder.LookupResult;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SendingRulesTest {
    private static final Outcome THROTTLED = new Outcome.NotSent("http-429", "429", Duration.ZERO);
    private static final LookupResult LAGGING = new LookupResult.Inconclusive("the log lags");

    private Instant now = SampleContract.at("2027-05-31T14:00Z");
    private Reminder reminder = new InMemoryLedger("2027-03-01T18:00Z")
            .receive(SampleContract.contract().emailOnly())
            .reminders
            .getFirst();

    @Test
    void refusesAClaimOneMillisecondEarly() {
        assertThat(SENDING.claim(reminder, ClaimConditions.NONE, WORDING, "account", now.minusMillis(1)))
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
    void honoursTheProvidersRetryAfter() {
        attempt(new Outcome.NotSent("http-429", "429", Duration.ofSeconds(45)));

        assertThat(reminder.status().nextAt()).isEqualTo(now.plusSeconds(45));
    }

    @Test
    void countsNoAttemptWhenTheProviderOrAccountIsAtFault() {
        for (int i = 0; i < 50; i++) {
            attempt(new Outcome.ProviderTrouble("http-401", "401", Duration.ZERO));
        }

        assertThat(reminder.is(ReminderState.SCHEDULED, Reason.PROVIDER_TROUBLE))
                .isTrue();
        assertThat(reminder.attemptCount()).isZero();
        assertThat(reminder.attempts()).hasSize(1);
    }

    @Test
    void doesNotRetryWhatWasCancelledDuringItsCall() {
        reminder = SENDING.claim(reminder, ClaimConditions.NONE, WORDING, "account", now)
                .withdraw(Reason.CANCELLED);

        assertThat(SENDING.record(reminder, now, THROTTLED, now).is(ReminderState.SKIPPED, Reason.CANCELLED))
                .isTrue();
    }

    @Test
    void givesARedriveAFreshSetOfAttempts() {
        for (int i = 0; i < 5; i++) {
            attempt(THROTTLED);
        }
        reminder = DeadLetterDecisions.redrive(reminder, false, now.plus(Duration.ofDays(20)));
        attempt(THROTTLED);

        assertThat(reminder.is(ReminderState.SCHEDULED, Reason.RETRYING)).isTrue();
    }

    @Test
    void refusesARedriveAfterTheDeadline() {
        attempt(new Outcome.Refused("http-400", "400"));

        assertThat(DeadLetterDecisions.redrive(reminder, true, SampleContract.at("2027-07-01T05:00Z")))
                .isEqualTo(reminder);
    }

    @Test
    void retriesAnUnknownOutcomeOnlyWhenTheLogProvesItWasNotSent() {
        attempt(new Outcome.Unknown("http-503", "503"));

        assertThat(resolve(LAGGING, Duration.ofMinutes(59)).state()).isEqualTo(ReminderState.UNKNOWN);
        assertThat(resolve(new LookupResult.Absent(), Duration.ofMinutes(6)).state())
                .isEqualTo(ReminderState.SCHEDULED);
    }

    @Test
    void deadLettersAnUnresolvedOutcomeAndAsksToConfirmItsRedrive() {
        attempt(new Outcome.Unknown("http-503", "503"));

        Reminder dead = resolve(LAGGING, Duration.ofMinutes(60));

        assertThat(dead.is(ReminderState.DEAD_LETTERED, Reason.OUTCOME_UNKNOWN)).isTrue();
        assertThat(DeadLetterDecisions.redrive(dead, false, now)).isEqualTo(dead);
        assertThat(DeadLetterDecisions.redrive(dead, true, now).state()).isEqualTo(ReminderState.SCHEDULED);
        assertThat(new Receipt(Receipt.Kind.DELIVERED, "id", "none", "")
                        .applyTo(dead, now)
                        .state())
                .isEqualTo(ReminderState.DELIVERED);
    }

    @Test
    void keepsAReceiptThatArrivedBeforeTheResponse() {
        Reminder delivered = new Receipt(Receipt.Kind.DELIVERED, "id", "none", "")
                .applyTo(SENDING.claim(reminder, ClaimConditions.NONE, WORDING, "account", now), now);

        assertThat(SENDING.record(delivered, now, new Outcome.Unknown("no-answer", "timeout"), now))
                .isEqualTo(delivered);
        assertThat(SENDING.record(delivered, now, new Outcome.Accepted("http-202", "202", "id"), now))
                .isEqualTo(delivered);
    }

    private void attempt(Outcome outcome) {
        now = reminder.isParked() ? now.plusSeconds(1) : reminder.status().nextAt();
        reminder = SENDING.record(
                SENDING.claim(reminder, ClaimConditions.NONE, WORDING, "account", now), now, outcome, now);
    }

    private Reminder resolve(LookupResult lookup, Duration later) {
        return UNKNOWN_OUTCOME_RULES.resolve(reminder, now, lookup, now.plus(later));
    }
}
