package dev.tickler.domain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.receipt.DelayedBounce;
import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.Conditions;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Restore;
import dev.tickler.domain.reminder.Retries;
import dev.tickler.domain.reminder.State;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LateReceiptsTest {
    private static final Receipt BOUNCE = new Receipt(Receipt.News.HARD_BOUNCE, null, "550 No such user");

    private Instant now = Sample.at("2027-05-31T14:00Z");
    private Reminder reminder = new Desk("2027-03-01T18:00Z")
            .receive(Sample.contract().emailOnly())
            .ledger
            .getFirst();

    @Test
    void retriesAQueueOverflowOnceHoweverItsReceiptsRepeat() {
        send("SM1");
        receive(Receipt.News.NOT_SENT, "SM1");
        receive(Receipt.News.ACCEPTED, "SM1");
        assertThat(reminder.is(State.SCHEDULED, Reason.RETRYING)).isTrue();

        claim();
        receive(Receipt.News.NOT_SENT, "SM1");
        assertThat(reminder.state()).isEqualTo(State.SENDING);
    }

    @Test
    void keepsAFailureThatOvertakesTheReplyToItsSend() {
        claim();
        receive(Receipt.News.REJECTED, "SM1");
        record(new Outcome.Accepted("HTTP 201", "SM1"));

        assertThat(reminder.is(State.DEAD_LETTERED, Reason.REJECTED)).isTrue();
    }

    @Test
    void givesUpAfterFiveOverflows() {
        for (int i = 0; i < Retries.MAX_ATTEMPTS; i++) {
            send("SM" + i);
            receive(Receipt.News.NOT_SENT, "SM" + i);
        }

        assertThat(reminder.is(State.DEAD_LETTERED, Reason.RETRIES_EXHAUSTED)).isTrue();
    }

    @Test
    void doesNotRetryForAnotherMessageOrOneThatWasDelivered() {
        send("SM1");
        receive(Receipt.News.NOT_SENT, "SM0");
        assertThat(reminder.state()).isEqualTo(State.ACCEPTED);

        receive(Receipt.News.DELIVERED, "SM1");
        receive(Receipt.News.NOT_SENT, "SM1");
        assertThat(reminder.state()).isEqualTo(State.DELIVERED);
    }

    @Test
    void doesNotTakeOneFailureToCoverEverythingThatARestoreHasForgotten() {
        now = now.plus(Duration.ofDays(1));
        reminder = new Conditions(Map.of(), Set.of(Channel.values()), new Restore(now)).applyTo(reminder, now);

        receive(Receipt.News.NOT_SENT, "SM1");

        assertThat(reminder.state()).isEqualTo(State.UNKNOWN);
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
        record(new Outcome.Accepted("Accepted", messageId));
    }

    private void claim() {
        now = reminder.status().nextAt();
        reminder = Desk.SENDING.claim(reminder, Barriers.NONE, Desk.WORDING, "account", now);
    }

    private void record(Outcome outcome) {
        reminder = Desk.SENDING.record(reminder, now, outcome, now);
    }

    private void receive(Receipt.News news, String messageId) {
        reminder = new Receipt(news, messageId, "").applyTo(reminder, now);
    }
}
