package dev.tickler.activities.sending;

import static java.util.Objects.requireNonNull;

import dev.tickler.activities.ProviderRegistry;
import dev.tickler.activities.SendingProperties;
import dev.tickler.activities.WorkerMetrics;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.store.RateLimitRepository;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Holds one {@link ReminderSender} for each channel that has a provider. */
@Component
public final class ReminderSenders {
    /** The field of a JSON log line that holds the idempotency key of the reminder that is being sent. */
    public static final String LOG_FIELD = "IdempotencyKey";

    private final Map<Channel, ReminderSender> byChannel = new EnumMap<>(Channel.class);
    private final int maxWaitingSends;

    ReminderSenders(
            ProviderRegistry providers,
            SendingProperties limits,
            RateLimitRepository rateLimits,
            MessageDrafter drafter,
            ReminderUpdater updater,
            SendingRules rules,
            WorkerMetrics metrics,
            InstantSource clock) {
        maxWaitingSends = limits.maxWaitingSends();
        for (Channel channel : providers.channels()) {
            Integer perSecond = limits.perSecond(channel);
            SharedRateLimiter rateLimiter =
                    perSecond == null ? null : new SharedRateLimiter(channel, perSecond, rateLimits, clock);
            SendPermits permits =
                    new SendPermits(channel + "-permits", limits.providerConcurrency(), rateLimiter, clock);
            byChannel.put(
                    channel,
                    new ReminderSender(
                            channel, providers.of(channel), permits, drafter, updater, rules, metrics, clock));
        }
    }

    ReminderSender of(Channel channel) {
        return requireNonNull(byChannel.get(channel));
    }

    boolean hasRoomToWait(Channel channel) {
        return of(channel).sendsInProgress() < maxWaitingSends;
    }

    /** Ends the sends that wait for their due time, so that another worker takes them. Calls in flight finish. */
    public void stop() {
        byChannel.values().forEach(ReminderSender::stop);
    }
}
