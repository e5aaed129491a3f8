package dev.tickler.worker;

import dev.tickler.platform.BackgroundJob;
import dev.tickler.store.WorkerHeartbeat;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Notices a database that was restored while no worker ran. It checks the latest mark in Temporal when this worker
 * starts, and from then on publishes this worker's own: soon after each claim, once an hour, and when it stops.
 */
final class RestoreDetector extends BackgroundJob {
    private static final Logger log = LoggerFactory.getLogger(RestoreDetector.class);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
    private static final Duration MIN_PUBLISH_INTERVAL = Duration.ofSeconds(1);
    private static final Duration MAX_PUBLISH_INTERVAL = Duration.ofHours(1);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(2);

    private final WorkerHeartbeat heartbeat;
    private final DatabaseMarkClient marks;
    private volatile WorkerHeartbeat.Mark published;

    RestoreDetector(WorkerHeartbeat heartbeat, DatabaseMarkClient marks) {
        super("keep a mark of the database in Temporal");
        this.heartbeat = heartbeat;
        this.marks = marks;
        this.published = heartbeat.latest();
    }

    /** Must return before the worker claims anything. It throws if Temporal or the database cannot be reached. */
    @Override
    public void start() {
        marks.latest().ifPresent(heartbeat::verify);
        super.start();
    }

    @Override
    protected Duration round() {
        boolean old = published
                .at()
                .plus(MAX_PUBLISH_INTERVAL)
                .isBefore(heartbeat.latest().at());
        if (!old && !heartbeat.hasClaimedSince(published)) {
            return POLL_INTERVAL;
        }
        publish();
        if (old) {
            heartbeat.prune();
        }
        return MIN_PUBLISH_INTERVAL;
    }

    @Override
    public void stop() {
        if (isRunning()) {
            super.stop();
            CompletableFuture.runAsync(this::publish)
                    .orTimeout(STOP_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                    .exceptionally(failure -> {
                        log.warn("Could not leave a last mark of the database in Temporal: {}", failure.toString());
                        return null;
                    })
                    .join();
        }
    }

    private void publish() {
        WorkerHeartbeat.Mark mark = heartbeat.latest();
        if (mark.sequence() > 0) {
            marks.publish(mark);
            published = mark;
        }
    }
}
