package dev.tickler.worker;

import dev.tickler.activities.provider.MonitoredProvider;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.platform.BackgroundJob;
import dev.tickler.store.ProviderStatusRepository;
import java.time.Duration;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;

/** Saves each provider's status to the store whenever this worker's calls have changed it. */
final class ProviderStatusPublisher extends BackgroundJob {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final Collection<MonitoredProvider> providers;
    private final ProviderStatusRepository statuses;
    private final Map<Channel, ProviderStatus> published = new EnumMap<>(Channel.class);

    ProviderStatusPublisher(Collection<MonitoredProvider> providers, ProviderStatusRepository statuses) {
        super("publish the providers' status");
        this.providers = providers;
        this.statuses = statuses;
    }

    /** An unchanged status is not saved again, or an idle worker would overwrite what a busy one has learnt since. */
    @Override
    protected Duration round() {
        providers.stream()
                .flatMap(provider -> provider.status().stream())
                .filter(status -> !status.equals(published.get(status.channel())))
                .forEach(status -> {
                    statuses.save(status);
                    published.put(status.channel(), status);
                });
        return INTERVAL;
    }
}
