package dev.tickler.platform;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.core.NestedExceptionUtils;

/** Repeats a piece of background work for as long as the application runs. A failure is logged once and tried again. */
public abstract class BackgroundJob implements SmartLifecycle {
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(1);

    private final Logger log = LoggerFactory.getLogger(getClass());
    private final String work;
    private volatile @Nullable Thread thread;

    /** Names the work in words that can follow "Cannot" in the log. */
    protected BackgroundJob(String work) {
        this.work = work;
    }

    /** Does one round, and returns how long to rest before the next. */
    protected abstract Duration round();

    @Override
    public void start() {
        Thread started = Thread.ofVirtual().name(getClass().getSimpleName()).unstarted(this::run);
        thread = started;
        started.start();
    }

    /** Gives a round that is under way a moment to end. Every round is safe to abandon. */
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

    private void run() {
        boolean failing = false;
        while (isRunning()) {
            Duration rest = AFTER_FAILURE;
            try {
                rest = round();
                if (failing) {
                    log.info("Able to {} again", work);
                }
                failing = false;
            } catch (RuntimeException e) {
                if (!failing && isRunning()) {
                    log.warn(
                            "Cannot {}, and will keep trying: {}",
                            work,
                            NestedExceptionUtils.getMostSpecificCause(e).toString());
                }
                failing = true;
            }
            long until = System.nanoTime() + rest.toNanos();
            while (isRunning() && until - System.nanoTime() > 0) {
                LockSupport.parkNanos(until - System.nanoTime());
            }
        }
    }
}
