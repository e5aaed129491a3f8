package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Reminder;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BlockedAddressesTest extends DatabaseTestBase {
    @Test
    void aScheduledReminderIsBlockedByAnOptOutOfItsOwnTenant() {
        Reminder reminder = due();
        String address = reminder.key().address();
        store.suppressions().add(sample.key().tenantId(), address, Reason.OPTED_OUT);

        BlockedAddresses blocked = store.conditions().blockedAmong(Stream.of(address));

        assertThat(blocked.blocking(reminder)).contains(Reason.OPTED_OUT);
        assertThat(blocked.blocking(reminder.skip(Reason.PASSED))).isEmpty();
        assertThat(blocked.to("another-tenant", Channel.EMAIL, address)).isEmpty();
    }

    @Test
    void aChannelWithoutAProviderBlocksAReminder() {
        store.configuredChannels().update(Set.of(Channel.SMS));
        Reminder reminder = due();

        assertThat(store.conditions()
                        .blockedAmong(Stream.of(reminder.key().address()))
                        .blocking(reminder))
                .contains(Reason.CHANNEL_NOT_CONFIGURED);
    }
}
