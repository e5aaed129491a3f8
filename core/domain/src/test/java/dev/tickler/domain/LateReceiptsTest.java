package dev.tickler.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.receipt.DelayedBounce;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.DatabaseRestore;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendRetryPolicy;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LateReceiptsTest {
    private static final Receipt BOUNCE = new Receipt(Receipt.Kind.HARD_BOUNCE, null, "bounce", "550 No such user");

    private Instant now = SampleContract.at("2027-05-31T14:00Z");
    private Reminder reminder = new InMemoryLedger("2027-03-01T18:00Z")
            .receive(SampleContract.contract().emailOnly())
            .reminders
            .getFirst();

    @Test
    void retriesAQueueOverflowOnceHoweverItsReceiptsRepeat() {
        send("SM1");
        receive(Receipt.Kind.NOT_SENT, "SM1");
        receive(Receipt.Kind.ACCEPTED, "SM1");
        assertThat(reminder.is(ReminderState.SCHEDULED, Reason.RETRYING)).isTrue();

        claim();
        receive(Receipt.Kind.NOT_SENT, "SM1");
        assertThat(reminder.state()).isEqualTo(ReminderState.SENDING);
    }

    @Test
    void keepsAFailureThatArrivedBeforeTheResponse() {
        claim();
        receive(Receipt.Kind.REJECTED, "SM1");
        record(new Outcome.Accepted("http-201", "HTTP 201", "SM1"));

        assertThat(reminder.is(ReminderState.DEAD_LETTERED, Reason.REJECTED)).isTrue();
    }

    @Test
    void givesUpAfterFiveOverflows() {
        for (int i = 0; i < SendRetryPolicy.MAX_ATTEMPTS; i++) {
            send("SM" + i);
            receive(Receipt.Kind.NOT_SENT, "SM" + i);
        }

        assertThat(reminder.is(ReminderState.DEAD_LETTERED, Reason.RETRIES_EXHAUSTED))
                .isTrue();
    }

    @Test
    void doesNotRetryForAnotherMessageOrOneThatWasDelivered() {
        send("SM1");
        receive(Receipt.Kind.NOT_SENT, "SM0");
        assertThat(reminder.state()).isEqualTo(ReminderState.ACCEPTED);

        receive(Receipt.Kind.DELIVERED, "SM1");
        receive(Receipt.Kind.NOT_SENT, "SM1");
        assertThat(reminder.state()).isEqualTo(ReminderState.DELIVERED);
    }

    @Test
    void oneFailureReceiptDoesNotResolveAnOutcomeLostInARestore() {
        now = now.plus(Duration.ofDays(1));
        reminder = new PlanningConditions(Map.of(), Set.of(Channel.values()), new DatabaseRestore(now))
                .applyTo(reminder, now);

        receive(Receipt.Kind.NOT_SENT, "SM1");

        assertThat(reminder.state()).isEqualTo(ReminderState.UNKNOWN);
    }

    @ParameterizedTest
    @CsvSource({"-PT1S, false", "PT0S, true", "PT71H, true", "PT73H, false"})
    void matchesADelayedBounceToAnEmailOfThe72HoursBeforeIt(Duration afterSending, boolean matches) {
        send("id");

        assertThat(new DelayedBounce(BOUNCE, now.plus(afterSending))
                        .match(List.of(reminder))
                        .isPresent())
                .isEqualTo(matches);
    }

    private void send(String messageId) {
        claim();
        record(new Outcome.Accepted("http-202", "Accepted", messageId));
    }

    private void claim() {
        now = reminder.status().nextAt();
        reminder = InMemoryLedger.SENDING.claim(reminder, ClaimConditions.NONE, InMemoryLedger.WORDING, "account", now);
    }

    private void record(Outcome outcome) {
        reminder = InMemoryLedger.SENDING.record(reminder, now, outcome, now);
    }

    private void receive(Receipt.Kind kind, String messageId) {
        reminder = new Receipt(kind, messageId, "none", "").applyTo(reminder, now);
    }
}
