package dev.tickler.worker;

import dev.tickler.activities.ProviderRegistry;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.platform.BackgroundJob;
import dev.tickler.store.ProviderStatusRepository;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/** Saves each provider's status to the store whenever this worker's calls have changed it. */
@Component
final class ProviderStatusPublisher extends BackgroundJob {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final ProviderRegistry providers;
    private final ProviderStatusRepository statuses;
    private final Map<Channel, ProviderStatus> published = new EnumMap<>(Channel.class);

    ProviderStatusPublisher(ProviderRegistry providers, ProviderStatusRepository statuses) {
        super("publish the providers' status");
        this.providers = providers;
        this.statuses = statuses;
    }

    /** An unchanged status is not saved again, or an idle worker would overwrite what a busy one has learnt since. */
    @Override
    protected Duration round() {
        providers
                .statuses()
                .filter(status -> !status.equals(published.get(status.channel())))
                .forEach(status -> {
                    statuses.save(status);
                    published.put(status.channel(), status);
                });
        return INTERVAL;
    }
}
