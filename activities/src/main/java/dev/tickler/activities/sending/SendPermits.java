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
 * Hands out a provider's lines to the reminders that wait for them: none before its instant, and the earliest first.
 * Thousands can wait for the same instant, and only as many wake as there are lines.
 */
final class SendPermits {
    private static final Logger log = LoggerFactory.getLogger(SendPermits.class);

    /** Time for the last callers of a rush to claim and begin their calls. */
    private static final Duration LAST_CALLS = Duration.ofMillis(250);

    private final DelayQueue<Caller> waiting = new DelayQueue<>();
    private final Semaphore lines;
    private final @Nullable SharedRateLimiter rateLimiter;
    private final InstantSource clock;
    private final Thread operator;
    private volatile boolean closed;

    SendPermits(String name, int lines, @Nullable SharedRateLimiter rateLimiter, InstantSource clock) {
        this.rateLimiter = rateLimiter;
        this.lines = new Semaphore(lines);
        this.clock = clock;
        operator = Thread.ofPlatform().name(name).daemon().start(this::connectCallers);
    }

    /** Returns true with a line, which must then be released; false if time ran out or the worker is stopping. */
    boolean acquire(Instant notBefore, Instant giveUpAt) {
        return await(new Caller(notBefore, true), giveUpAt);
    }

    /**
     * Lets everyone who is already due go first. Reporting a send to Temporal takes more processor time than the send, and
     * nobody is waiting for it.
     */
    void awaitLull(Instant giveUpAt) {
        Caller next = waiting.peek();
        if (rateLimiter == null
                && next != null
                && next.getDelay(TimeUnit.MILLISECONDS) <= 0
                && await(new Caller(clock.instant(), false), giveUpAt)) {
            LockSupport.parkNanos(LAST_CALLS.toNanos());
        }
    }

    int callers() {
        return waiting.size();
    }

    boolean isClosed() {
        return closed;
    }

    void release() {
        lines.release();
    }

    /** Sends away all who wait, and all who come later. */
    void close() {
        closed = true;
        operator.interrupt();
        waiting.forEach(caller -> caller.connected.complete(false));
    }

    private boolean await(Caller caller, Instant giveUpAt) {
        waiting.add(caller);
        if (closed) {
            caller.connected.complete(false);
        }
        return caller.connected
                .completeOnTimeout(
                        false, Duration.between(clock.instant(), giveUpAt).toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private void connectCallers() {
        try {
            while (!closed) {
                lines.acquire();
                Caller caller = waiting.take();
                boolean keepsTheLine = false;
                try {
                    keepsTheLine = connect(caller);
                } finally {
                    caller.connected.complete(false);
                    if (!keepsTheLine) {
                        lines.release();
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean connect(Caller caller) throws InterruptedException {
        try {
            if (rateLimiter != null && !caller.connected.isDone()) {
                rateLimiter.awaitTurn();
            }
            return caller.connected.complete(true) && caller.needsALine;
        } catch (DataAccessException | TransactionException e) {
            log.warn(
                    "A reminder must wait, since the rate limit could not be read: {}",
                    e.getClass().getSimpleName());
            return false;
        }
    }

    private final class Caller implements Delayed {
        final Instant notBefore;
        final boolean needsALine;
        final CompletableFuture<Boolean> connected = new CompletableFuture<>();

        Caller(Instant notBefore, boolean needsALine) {
            this.needsALine = needsALine;
            this.notBefore = notBefore;
        }

        @Override
        public long getDelay(TimeUnit unit) {
            return unit.convert(Duration.between(clock.instant(), notBefore));
        }

        @Override
        public int compareTo(Delayed other) {
            return notBefore.compareTo(((Caller) other).notBefore);
        }
    }

    boolean isRateLimited() {
        return rateLimiter != null;
    }

    /** When a send that the rate limit kept from a permit should try again. Empty if that was not the reason. */
    Optional<Instant> reserveRetry() {
        return rateLimiter == null || isClosed() ? Optional.empty() : Optional.of(rateLimiter.bookReturn());
    }
}
