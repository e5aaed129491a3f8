package dev.tickler.activities.sending;

import dev.tickler.domain.calendar.Channel;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.springframework.stereotype.Component;

/**
 * Whether this worker is sending a burst. Temporal's work for one reminder takes far more processor time than its send,
 * and is less urgent. So during a burst the worker takes no new tasks, and its activities hold back their results.
 */
@Component
public final class BurstMode {
    /** Workflows are never held up for longer than this, however large the burst or slow the provider. */
    private static final Duration MAX_DURATION = Duration.ofSeconds(30);

    /** Each channel's current burst. It completes when the burst ends or times out. */
    private final Map<Channel, CompletableFuture<Boolean>> bursts = new ConcurrentHashMap<>();

    private volatile Consumer<Boolean> listener = active -> {};

    /** The listener is told whether there is a burst, each time that one begins or ends. */
    public void onChange(Consumer<Boolean> newListener) {
        listener = newListener;
    }

    /** Does nothing if the channel's burst has begun already, even if that has timed out. */
    void begin(Channel channel) {
        CompletableFuture<Boolean> burst = new CompletableFuture<>();
        if (bursts.putIfAbsent(channel, burst) == null) {
            notifyListener();
            var unused = burst.completeOnTimeout(true, MAX_DURATION.toMillis(), TimeUnit.MILLISECONDS)
                    .thenRun(this::notifyListener);
        }
    }

    void end(Channel channel) {
        Optional.ofNullable(bursts.remove(channel)).ifPresent(burst -> burst.complete(true));
    }

    private synchronized void notifyListener() {
        listener.accept(bursts.values().stream().anyMatch(burst -> !burst.isDone()));
    }

    void awaitEnd(Duration timeout) {
        bursts.values()
                .forEach(burst -> burst.copy()
                        .completeOnTimeout(false, timeout.toMillis(), TimeUnit.MILLISECONDS)
                        .join());
    }
}
