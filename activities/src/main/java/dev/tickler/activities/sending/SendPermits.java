package dev.tickler.activities.sending;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/**
 * Limits the calls to a provider that are in flight at once. A send gets a permit no sooner than its due time, and the
 * earliest gets one first. Thousands can wait for the same time, and only as many wake up as there are permits.
 */
final class SendPermits {
    private static final Logger log = LoggerFactory.getLogger(SendPermits.class);

    /** Time for the last sends of a burst to claim their reminders and begin their calls. */
    private static final Duration BURST_END_DELAY = Duration.ofMillis(250);

    private final DelayQueue<Request> waiting = new DelayQueue<>();
    private final Semaphore permits;
    private final @Nullable SharedRateLimiter rateLimiter;
    private final InstantSource clock;
    private final Thread dispatcher;
    private volatile boolean closed;

    SendPermits(String name, int permits, @Nullable SharedRateLimiter rateLimiter, InstantSource clock) {
        this.rateLimiter = rateLimiter;
        this.permits = new Semaphore(permits);
        this.clock = clock;
        dispatcher = Thread.ofPlatform().name(name).daemon().start(this::grantPermits);
    }

    /** True if a permit was acquired, which must then be released. False on a timeout, or if the worker is stopping. */
    boolean acquire(Instant notBefore, Instant giveUpAt) {
        return await(new Request(notBefore, true), giveUpAt);
    }

    /**
     * Waits until every send that is already due has a permit. Reporting a result to Temporal takes more processor time
     * than a send does, and is less urgent.
     */
    void awaitEndOfBurst(Instant giveUpAt) {
        Request next = waiting.peek();
        if (rateLimiter == null
                && next != null
                && next.getDelay(TimeUnit.MILLISECONDS) <= 0
                && await(new Request(clock.instant(), false), giveUpAt)) {
            LockSupport.parkNanos(BURST_END_DELAY.toNanos());
        }
    }

    int waitingCount() {
        return waiting.size();
    }

    boolean isClosed() {
        return closed;
    }

    void release() {
        permits.release();
    }

    /** Refuses a permit to every send that is waiting, and to all later ones. */
    void close() {
        closed = true;
        dispatcher.interrupt();
        waiting.forEach(request -> request.granted.complete(false));
    }

    private boolean await(Request request, Instant giveUpAt) {
        waiting.add(request);
        if (closed) {
            request.granted.complete(false);
        }
        return request.granted
                .completeOnTimeout(
                        false, Duration.between(clock.instant(), giveUpAt).toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private void grantPermits() {
        try {
            while (!closed) {
                permits.acquire();
                Request request = waiting.take();
                boolean keepsThePermit = false;
                try {
                    keepsThePermit = grant(request);
                } finally {
                    request.granted.complete(false);
                    if (!keepsThePermit) {
                        permits.release();
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean grant(Request request) throws InterruptedException {
        try {
            if (rateLimiter != null && !request.granted.isDone()) {
                rateLimiter.acquire();
            }
            return request.granted.complete(true) && request.needsAPermit;
        } catch (DataAccessException | TransactionException e) {
            log.warn(
                    "A reminder must wait, since the rate limit could not be read: {}",
                    e.getClass().getSimpleName());
            return false;
        }
    }

    private final class Request implements Delayed {
        final Instant notBefore;
        final boolean needsAPermit;
        final CompletableFuture<Boolean> granted = new CompletableFuture<>();

        Request(Instant notBefore, boolean needsAPermit) {
            this.needsAPermit = needsAPermit;
            this.notBefore = notBefore;
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(Duration.between(clock.instant(), notBefore));
        }

        @Override
        public int compareTo(Delayed other) {
            return notBefore.compareTo(((Request) other).notBefore);
        }
    }

    boolean isRateLimited() {
        return rateLimiter != null;
    }

    /** When a send that the rate limit kept from a permit should try again. Empty if that was not the reason. */
    Optional<Instant> reserveRetry() {
        return rateLimiter == null || isClosed() ? Optional.empty() : Optional.of(rateLimiter.reserveRetry());
    }
}
