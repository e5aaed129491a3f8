package dev.tickler.store;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ProviderStatus;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Repository;

/** Each channel's provider status. Workers write it, and the starter shows it. */
@Repository
public final class ProviderStatusRepository {
    private final InstallationRepository installation;

    ProviderStatusRepository(InstallationRepository installation) {
        this.installation = installation;
    }

    public void save(ProviderStatus status) {
        ProviderStatus merged = find(status.channel()).map(status::following).orElse(status);
        installation.set(nameOf(status.channel()), StoredProviderStatus.toJson(merged));
    }

    /** Leaves out a channel whose provider has never been called. */
    public List<ProviderStatus> all() {
        return Stream.of(Channel.values())
                .flatMap(channel -> find(channel).stream())
                .toList();
    }

    private Optional<ProviderStatus> find(Channel channel) {
        return installation.find(nameOf(channel)).map(StoredProviderStatus::fromJson);
    }

    private static String nameOf(Channel channel) {
        return "provider-status-" + channel;
    }
}
