package dev.tickler.domain.reminder;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.calendar.Channel;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Whether a channel's provider is taking messages, as the workers' latest calls show. It holds nothing personal.
 *
 * @param since when the provider entered this state
 * @param lastAnswer the code of its last failure, as in {@link FailureCause#code()}; null while it is healthy
 */
public record ProviderStatus(
        Channel channel,
        Health state,
        Instant since,
        Instant lastCallAt,
        @Nullable String lastAnswer) {
    public enum Health {
        HEALTHY,
        FAILING;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    /** Keeps the earlier start of an unchanged state, so that a restart does not make an outage look new. */
    public ProviderStatus following(ProviderStatus earlier) {
        return earlier.state == state
                ? new ProviderStatus(channel, state, earlier.since, lastCallAt, lastAnswer)
                : this;
    }
}
