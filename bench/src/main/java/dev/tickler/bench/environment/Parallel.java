package dev.tickler.bench.environment;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Runs a task for each item, with limited concurrency. */
public final class Parallel {
    private Parallel() {}

    public static <T> void forEach(List<T> items, int concurrency, Consumer<T> work) {
        try (ExecutorService threads =
                Executors.newFixedThreadPool(concurrency, Thread.ofVirtual().factory())) {
            items.stream()
                    .map(item -> CompletableFuture.runAsync(() -> work.accept(item), threads))
                    .toList()
                    .forEach(CompletableFuture::join);
        }
    }

    public static <T> List<List<T>> chunks(List<T> items, int size) {
        return IntStream.range(0, Math.ceilDiv(items.size(), size))
                .mapToObj(i -> items.subList(i * size, Math.min(items.size(), (i + 1) * size)))
                .toList();
    }
}
