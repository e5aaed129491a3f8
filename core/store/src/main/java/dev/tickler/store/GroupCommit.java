package dev.tickler.store;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Runs concurrent requests in one transaction, so that they share one disk sync. A group is the requests that were
 * queued during the previous commit, and during any delay that follows it.
 */
final class GroupCommit<I, O> {

    private record Entry<I, O>(I input, CompletableFuture<O> result) {}

    private final BlockingQueue<Entry<I, O>> queue = new LinkedBlockingQueue<>();
    private final Function<List<I>, List<O>> transaction;
    private final Supplier<Duration> delayAfterCommit;
    private final int maxGroupSize;
    private final ExecutorService writer;

    GroupCommit(
            String name,
            int maxGroupSize,
            Function<List<I>, List<O>> transaction,
            Supplier<Duration> delayAfterCommit) {
        this.delayAfterCommit = delayAfterCommit;
        this.transaction = transaction;
        this.maxGroupSize = maxGroupSize;
        writer = Executors.newSingleThreadExecutor(
                Thread.ofPlatform().name(name).daemon().factory());
    }

    /** Returns once all are committed. An interrupt does not end the wait, since the caller must learn the result. */
    List<O> submit(List<I> inputs) {
        List<Entry<I, O>> entries = inputs.stream()
                .map(input -> new Entry<I, O>(input, new CompletableFuture<>()))
                .toList();
        queue.addAll(entries);
        writer.execute(this::drain);
        try {
            return entries.stream().map(entry -> entry.result().join()).toList();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private void drain() {
        List<Entry<I, O>> group = new ArrayList<>();
        while (queue.drainTo(group, maxGroupSize) > 0) {
            try {
                Iterator<O> results = transaction
                        .apply(group.stream().map(Entry::input).toList())
                        .iterator();
                group.forEach(entry -> entry.result().complete(results.next()));
            } catch (RuntimeException | Error e) {
                group.forEach(entry -> entry.result().completeExceptionally(e));
            }
            group.clear();
            LockSupport.parkNanos(delayAfterCommit.get().toNanos());
        }
    }

    void close() {
        writer.close();
    }
}
