package dev.tickler.activities.provider;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.domain.reminder.ProviderStatus.Health;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ProviderStatusTrackerTest {
    private static final Instant START = Instant.parse("2027-01-02T09:00:00Z");
    private static final Outcome ACCEPTED = new Outcome.Accepted("http-202", "HTTP 202", null);
    private static final Outcome THROTTLED =
            new Outcome.NotSent("http-429", "HTTP 429: slow down, ann@example.com", Duration.ZERO);
    private static final Outcome FORBIDDEN =
            new Outcome.ProviderTrouble("http-403", "HTTP 403: unverified sender", Duration.ZERO);

    private final ProviderStatusTracker tracker = new ProviderStatusTracker(Channel.EMAIL);

    @Test
    void reportsFailingAfterThreeFailuresInARowWithOnlyTheCodeOfTheAnswer() {
        tracker.record("a", ACCEPTED, at(0));
        tracker.record("a", THROTTLED, at(1));
        tracker.record("a", THROTTLED, at(2));
        assertThat(stateAt(2)).isEqualTo(Health.HEALTHY);

        tracker.record("a", THROTTLED, at(3));
        tracker.record("a", THROTTLED, at(4));
        assertThat(tracker.status(at(4)))
                .contains(new ProviderStatus(Channel.EMAIL, Health.FAILING, at(3), at(4), "http-429"));

        tracker.record("a", new Outcome.Refused("http-400", "HTTP 400"), at(5));
        assertThat(tracker.status(at(5)))
                .contains(new ProviderStatus(Channel.EMAIL, Health.HEALTHY, at(5), at(5), null));
    }

    @Test
    void doesNotLetOneSendersSuccessHideAnothersRecentFailure() {
        tracker.record("a", FORBIDDEN, at(0));
        tracker.record("b", ACCEPTED, at(1));

        assertThat(stateAt(2)).isEqualTo(Health.FAILING);
        assertThat(stateAt(60)).isEqualTo(Health.HEALTHY);
    }

    @Test
    void staysFailingUntilACallSucceeds() {
        tracker.record("a", FORBIDDEN, at(0));
        tracker.record("a", new Outcome.NotBegun("Too late"), at(1));

        assertThat(stateAt(600)).isEqualTo(Health.FAILING);
    }

    private Health stateAt(int minute) {
        return tracker.status(at(minute)).orElseThrow().state();
    }

    private static Instant at(int minute) {
        return START.plus(Duration.ofMinutes(minute));
    }
}
