package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.DueReminderQuery.DueReminder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ParkingTest extends DatabaseTestBase {
    private static final Outcome WRONG_KEY = new Outcome.ProviderTrouble("http-401", "HTTP 401", Duration.ZERO);
    private static final Outcome ACCEPTED = new Outcome.Accepted("http-202", "HTTP 202", null);

    @Test
    void listsAReminderFromItsDueTimeUntilItIsClaimed() {
        Reminder reminder = due();

        assertThat(store.dueReminders().find(Channel.EMAIL, DUE.minusMillis(1), 10))
                .isEmpty();
        assertThat(store.dueReminders().find(Channel.SMS, DUE, 10)).isEmpty();
        assertThat(backlog()).containsExactly(new DueReminder(reminder.id(), "acme", DUE, false));

        claim(store, reminder);
        assertThat(backlog()).isEmpty();
    }

    @Test
    void leavesOutAPausedTenantAndSendsItsParkedRemindersAsSoonAsThePauseEnds() {
        Reminder reminder = due();
        store.pauses().add("acme");
        assertThat(claim(store, reminder).after().isParked()).isTrue();
        assertThat(backlog()).isEmpty();

        store.pauses().remove("acme");

        assertThat(backlog()).containsExactly(new DueReminder(reminder.id(), "acme", DUE, true));
        assertThat(send(reminder, ACCEPTED).state()).isEqualTo(ReminderState.ACCEPTED);
    }

    @Test
    void signalsTheWorkflowOnlyWhenParkingEndsAndKeepsTheRenewalPlanned() {
        Reminder reminder = due();
        outboxMessages();

        for (int probe = 0; probe < 3; probe++) {
            send(reminder, WRONG_KEY);
            now = now.plusSeconds(30);
        }
        assertThat(outboxMessages()).isEmpty();
        assertThat(store.renewals().of(List.of(sample.key())))
                .extracting(RenewalStatus::coverage)
                .containsExactly(Coverage.PLANNED);

        send(reminder, ACCEPTED);
        assertThat(outboxMessages()).extracting(OutboxMessage::contract).containsExactly(sample.key());
    }

    @Test
    void findsTheClaimOfAParkedReminderOnceItHasExpired() {
        Reminder reminder = due();
        send(reminder, WRONG_KEY);
        now = now.plusSeconds(1);

        Instant expiry = claim(store, reminder).after().status().nextAt();

        assertThat(store.dueReminders().abandonedClaims(expiry.minusMillis(1))).isEmpty();
        assertThat(store.dueReminders().abandonedClaims(expiry))
                .extracting(Reminder::id)
                .containsExactly(reminder.id());
    }

    @Test
    void aRateLimitForgetsTheSlotsOfAClockThatWasADayAhead() {
        Duration slot = Duration.ofSeconds(1);
        store.rateLimits().take(Channel.EMAIL, slot, now.plus(Duration.ofDays(1)));

        assertThat(store.rateLimits().take(Channel.EMAIL, slot, now)).isEqualTo(now);
        assertThat(store.rateLimits().take(Channel.EMAIL, slot, now)).isEqualTo(now.plus(slot));
    }

    private List<DueReminder> backlog() {
        return store.dueReminders().find(Channel.EMAIL, now, 10);
    }
}
