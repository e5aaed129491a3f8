package dev.tickler.domain.reminder;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The facts from outside a contract that its plan and its coverage depend on.
 *
 * @param suppressed the contract's addresses that opted out or bounced
 * @param channels the channels that some worker has a provider for
 * @param restore null if the database has never been restored from a backup
 */
public record PlanningConditions(
        Map<String, Reason> suppressed,
        Set<Channel> channels,
        @Nullable DatabaseRestore restore) {
    public static final PlanningConditions NORMAL = new PlanningConditions(Map.of(), Set.of(Channel.values()), null);

    /** Why a message to the address would be skipped if it fell due now. Empty if it would go. */
    public Optional<Reason> blockedBy(Channel channel, String address) {
        return Optional.ofNullable(suppressed.get(address))
                .or(() -> channels.contains(channel) ? Optional.empty() : Optional.of(Reason.CHANNEL_NOT_CONFIGURED));
    }

    /** Makes the changes that need no claim: after a restore, and when a channel loses or regains its provider. */
    public Reminder applyTo(Reminder reminder, Instant now) {
        if (!channels.contains(reminder.key().channel())) {
            return reminder.isDue(now) || reminder.isWaitingForProvider() ? withoutProvider(reminder, now) : reminder;
        }
        boolean channelIsBack = reminder.is(ReminderState.SKIPPED, Reason.CHANNEL_NOT_CONFIGURED)
                && reminder.plan().withdrawn() == null
                && !reminder.plan().isSuperseded(now)
                && !reminder.plan().renewal().isClosed(now);
        Reminder current = channelIsBack ? reminder.schedule(now, null) : reminder;
        return restore != null && restore.mayHaveForgotten(current, now) ? restore.markUnknown(current) : current;
    }

    private static Reminder withoutProvider(Reminder due, Instant now) {
        return due.is(ReminderState.SCHEDULED) ? due.skip(Reason.CHANNEL_NOT_CONFIGURED) : due.abandonCall(now);
    }
}
