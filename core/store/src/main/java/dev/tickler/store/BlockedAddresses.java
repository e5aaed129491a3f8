package dev.tickler.store;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderState;
import java.util.Optional;
import java.util.Set;

/** A snapshot of what blocks some addresses: an opt-out, a bounce or a channel without a provider. */
public final class BlockedAddresses {
    private final SuppressionRepository.Snapshot suppressions;
    private final Set<Channel> channels;

    BlockedAddresses(SuppressionRepository.Snapshot suppressions, Set<Channel> channels) {
        this.suppressions = suppressions;
        this.channels = channels;
    }

    /** Why a message to the address would be skipped if it fell due now. Empty if it would go. */
    public Optional<Reason> to(String tenantId, Channel channel, String address) {
        return suppressions
                .reasonFor(tenantId, address)
                .or(() -> channels.contains(channel) ? Optional.empty() : Optional.of(Reason.CHANNEL_NOT_CONFIGURED));
    }

    /** The reminder's {@code blockedBy} in the API. Empty unless it is scheduled and would be skipped. */
    public Optional<Reason> blocking(Reminder reminder) {
        ReminderKey key = reminder.key();
        return reminder.is(ReminderState.SCHEDULED)
                ? to(key.contract().tenantId(), key.channel(), key.address())
                : Optional.empty();
    }
}
