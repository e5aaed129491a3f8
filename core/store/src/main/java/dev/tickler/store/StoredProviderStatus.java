package dev.tickler.store;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ProviderStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A provider's status as JSON in the table {@code installation}. The component names are the stored format. */
record StoredProviderStatus(
        String channel,
        String state,
        Instant since,
        Instant lastCallAt,
        @Nullable String lastAnswer) {
    static String toJson(ProviderStatus status) {
        return Columns.JSON.writeValueAsString(new StoredProviderStatus(
                EnumCodes.of(status.channel()),
                EnumCodes.of(status.state()),
                status.since(),
                status.lastCallAt(),
                status.lastAnswer()));
    }

    static ProviderStatus fromJson(String json) {
        StoredProviderStatus stored = Columns.JSON.readValue(json, StoredProviderStatus.class);
        return new ProviderStatus(
                EnumCodes.parse(Channel.class, stored.channel),
                EnumCodes.parse(ProviderStatus.Health.class, stored.state),
                stored.since,
                stored.lastCallAt,
                stored.lastAnswer);
    }
}
