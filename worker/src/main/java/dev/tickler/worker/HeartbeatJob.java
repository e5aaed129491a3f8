package dev.tickler.worker;

import dev.tickler.activities.ProviderRegistry;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.BackgroundJob;
import dev.tickler.store.WorkerHeartbeat;
import java.time.Duration;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Tells the store every second that this worker is alive, and which channels it has a provider for. */
@Component
final class HeartbeatJob extends BackgroundJob {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final WorkerHeartbeat heartbeat;
    private final Set<Channel> channels;

    HeartbeatJob(WorkerHeartbeat heartbeat, ProviderRegistry providers) {
        super("record this worker's heartbeat");
        this.heartbeat = heartbeat;
        this.channels = providers.channels();
    }

    @Override
    protected Duration round() {
        heartbeat.beat(channels);
        return INTERVAL;
    }
}
