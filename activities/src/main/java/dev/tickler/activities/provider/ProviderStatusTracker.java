package dev.tickler.activities.provider;

import static java.util.Comparator.comparing;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.domain.reminder.ProviderStatus.Health;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Works out a provider's status from the outcomes of this worker's calls. */
final class ProviderStatusTracker {
    /** Timeouts and 429s also happen to a healthy provider, so one alone does not count as failing. */
    private static final int FAILURE_THRESHOLD = 3;

    /** How long one sender's failure outweighs other senders' successes. A waiting reminder is retried sooner. */
    private static final Duration SENDER_FAILURE_TTL = Duration.ofMinutes(10);

    private final Channel channel;
    private final Map<String, Integer> failuresBySender = new HashMap<>();
    private final Map<String, ProviderStatus> statusBySender = new HashMap<>();

    ProviderStatusTracker(Channel channel) {
        this.channel = channel;
    }

    synchronized void record(String sender, Outcome outcome, Instant now) {
        switch (outcome) {
            case Outcome.NotBegun noCall -> {}
            case Outcome.ProviderTrouble fault -> failed(sender, FAILURE_THRESHOLD, outcome, now);
            case Outcome.NotSent notSent -> failed(sender, 1, outcome, now);
            case Outcome.Unknown unknown -> failed(sender, 1, outcome, now);
            default -> {
                failuresBySender.remove(sender);
                update(sender, new ProviderStatus(channel, Health.HEALTHY, now, now, null));
            }
        }
    }

    /** Empty until calls have shown the provider to be healthy or failing. */
    synchronized Optional<ProviderStatus> status(Instant now) {
        Instant recently = now.minus(SENDER_FAILURE_TTL);
        return statusBySender.values().stream()
                .max(comparing((ProviderStatus status) -> status.state() == Health.FAILING
                                && status.lastCallAt().isAfter(recently))
                        .thenComparing(ProviderStatus::lastCallAt));
    }

    private void failed(String sender, int weight, Outcome outcome, Instant now) {
        if (failuresBySender.merge(sender, weight, Integer::sum) >= FAILURE_THRESHOLD) {
            update(sender, new ProviderStatus(channel, Health.FAILING, now, now, outcome.code()));
        }
    }

    private void update(String sender, ProviderStatus status) {
        statusBySender.merge(sender, status, (earlier, later) -> later.following(earlier));
    }
}
