package dev.tickler.activities.sending;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.DelayQueue;
import java.util.concurrent.Delayed;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * Hands out a provider's lines to the reminders that wait for them: none before its instant, and the earliest first.
 * Thousands can wait for the same instant, and only as many wake as there are lines.
 */
final class Switchboard {
    private final DelayQueue<Caller> waiting = new DelayQueue<>();
    private final Semaphore lines;
    private final InstantSource clock;
    private final Thread operator;
    private volatile boolean closed;

    Switchboard(String name, int lines, InstantSource clock) {
        this.lines = new Semaphore(lines);
        this.clock = clock;
        operator = Thread.ofPlatform().name(name).daemon().start(this::connectCallers);
    }

    /** Returns true with a line, which must then be released; false if time ran out or the worker is stopping. */
    boolean acquire(Instant notBefore, Instant giveUpAt) {
        Caller caller = new Caller(notBefore);
        waiting.add(caller);
        if (closed) {
            caller.connected.complete(false);
        }
        return caller.connected
                .completeOnTimeout(
                        false, Duration.between(clock.instant(), giveUpAt).toMillis(), TimeUnit.MILLISECONDS)
                .join();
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

    private void connectCallers() {
        try {
            while (!closed) {
                lines.acquire();
                if (!waiting.take().connected.complete(true)) {
                    lines.release();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Caller implements Delayed {
        final Instant notBefore;
        final CompletableFuture<Boolean> connected = new CompletableFuture<>();

        Caller(Instant notBefore) {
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
}
