package dev.tickler.activities.sending;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/**
 * Limits the calls to a provider that are in flight at once, and their rate. No send gets a permit before its time.
 * Among those that are due, tenants take turns. Thousands can wait, and only as many wake up as there are permits.
 */
final class SendPermits {
    private static final Logger log = LoggerFactory.getLogger(SendPermits.class);

    private final DelayQueue<Request> arriving = new DelayQueue<>();
    private final Set<Request> waiting = ConcurrentHashMap.newKeySet();

    /** Used only by the dispatcher thread. */
    private final TenantQueue<Request> due = new TenantQueue<>();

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
    boolean acquire(String tenantId, Instant notBefore, Instant giveUpAt) {
        Request request = new Request(tenantId, notBefore);
        waiting.add(request);
        arriving.add(request);
        try {
            if (closed) {
                request.granted.complete(false);
            }
            return request.granted
                    .completeOnTimeout(
                            false, Duration.between(clock.instant(), giveUpAt).toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } finally {
            waiting.remove(request);
        }
    }

    /** @param called false if the provider was not called, in which case the permit does not count towards the rate */
    void release(boolean called) {
        if (!called && rateLimiter != null) {
            rateLimiter.refund();
        }
        permits.release();
    }

    boolean isRateLimited() {
        return rateLimiter != null;
    }

    boolean isClosed() {
        return closed;
    }

    /** Refuses a permit to every send that is waiting, and to all later ones. */
    void close() {
        closed = true;
        dispatcher.interrupt();
        waiting.forEach(request -> request.granted.complete(false));
    }

    private void grantPermits() {
        try {
            while (!closed) {
                permits.acquire();
                if (due.isEmpty()) {
                    enqueue(arriving.take());
                }
                if (!awaitRateLimit()) {
                    permits.release();
                } else if (!grantToNext()) {
                    release(false);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean awaitRateLimit() throws InterruptedException {
        try {
            if (rateLimiter != null) {
                rateLimiter.acquire();
            }
            return true;
        } catch (DataAccessException | TransactionException e) {
            log.warn(
                    "Reminders must wait, because the rate limit could not be read: {}",
                    e.getClass().getSimpleName());
            Thread.sleep(Duration.ofSeconds(1));
            return false;
        }
    }

    /** False if every send that is due has timed out. */
    private boolean grantToNext() {
        Stream.generate(arriving::poll).takeWhile(Objects::nonNull).forEach(this::enqueue);
        while (!due.isEmpty()) {
            if (due.remove().granted.complete(true)) {
                return true;
            }
        }
        return false;
    }

    private void enqueue(Request request) {
        due.add(request.tenantId, request);
    }

    private final class Request implements Delayed {
        final String tenantId;
        final Instant notBefore;
        final CompletableFuture<Boolean> granted = new CompletableFuture<>();

        Request(String tenantId, Instant notBefore) {
            this.tenantId = tenantId;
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
}
