package dev.tickler.platform;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.LivenessState;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.ApplicationEventPublisherAware;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;

/**
 * Repeats a piece of background work for as long as the application runs. An exception is logged once and the work is
 * tried again. An {@link Error} ends the job and fails the liveness probe, so that the process is restarted.
 */
public abstract class BackgroundJob implements SmartLifecycle, ApplicationEventPublisherAware {
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);

    private final Logger log = LoggerFactory.getLogger(getClass());
    private final String description;
    private volatile @Nullable Thread thread;
    private volatile ApplicationEventPublisher events = event -> {};

    /** The description must be able to follow "Cannot" in a log line. */
    protected BackgroundJob(String description) {
        this.description = description;
    }

    /** Runs the job once, and returns the delay before the next run. */
    protected abstract Duration round();

    @Override
    public void setApplicationEventPublisher(ApplicationEventPublisher publisher) {
        events = publisher;
    }

    @Override
    public void start() {
        Thread started = Thread.ofVirtual()
                .name(getClass().getSimpleName())
                .uncaughtExceptionHandler((ended, error) -> reportBroken(error))
                .unstarted(this::run);
        thread = started;
        started.start();
    }

    /** Gives a run that is in progress one second to end. Every run must be safe to interrupt. */
    @Override
    public void stop() {
        Thread running = thread;
        thread = null;
        if (running != null) {
            LockSupport.unpark(running);
            try {
                if (!running.join(Duration.ofSeconds(1))) {
                    running.interrupt();
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }

    @Override
    public boolean isRunning() {
        return thread != null;
    }

    private void reportBroken(Throwable error) {
        AvailabilityChangeEvent.publish(events, this, LivenessState.BROKEN);
        log.error("Cannot {} any more. Restart this process.", description, error);
    }

    private void run() {
        boolean failing = false;
        while (isRunning()) {
            Duration delay = RETRY_DELAY;
            try {
                delay = round();
                if (failing) {
                    log.info("Able to {} again", description);
                }
                failing = false;
            } catch (RuntimeException e) {
                if (!failing && isRunning()) {
                    log.warn(
                            "Cannot {}, and will keep trying: {}",
                            description,
                            NestedExceptionUtils.getMostSpecificCause(e).toString());
                }
                failing = true;
            }
            long until = System.nanoTime() + delay.toNanos();
            while (isRunning() && until - System.nanoTime() > 0) {
                LockSupport.parkNanos(until - System.nanoTime());
            }
        }
    }
}
