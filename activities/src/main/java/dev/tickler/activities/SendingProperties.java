package dev.tickler.activities;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
import dev.tickler.platform.config.Max;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The {@code TICKLER_} settings for sending, which only a worker reads.
 *
 * @param providerConcurrency calls in flight at once, for each provider and worker
 * @param emailPerSecond calls begun each second by all workers together; null for no limit
 * @param settleTime how far out of order a provider's log can be
 * @param maxArmed sends of one channel that may wait in memory for their due time; null to go by the size of the heap
 */
@ConfigurationProperties("tickler")
public record SendingProperties(
        @Nullable String emailFrom,
        @DefaultValue("200") @Max(10_000) int providerConcurrency,
        @Max(100_000) @Nullable Integer emailPerSecond,
        @Max(100_000) @Nullable Integer smsPerSecond,
        @DefaultValue("10s") Duration providerTimeout,
        @DefaultValue("5m") Duration settleTime,
        @Max(1_000_000) @Nullable Integer maxArmed) {

    /** A waiting send is a parked virtual thread and a written message. This much heap is enough for both. */
    private static final long BYTES_PER_WAITING_SEND = 64 * 1024;

    public @Nullable Integer perSecond(Channel channel) {
        return switch (channel) {
            case EMAIL -> emailPerSecond;
            case SMS -> smsPerSecond;
        };
    }

    public int maxWaitingSends() {
        return requireNonNullElse(
                maxArmed, (int) Math.min(50_000, Runtime.getRuntime().maxMemory() / BYTES_PER_WAITING_SEND));
    }

    public SendingRules rules() {
        return new SendingRules(providerTimeout, new UnknownOutcomeRules(settleTime));
    }
}
