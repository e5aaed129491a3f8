package dev.tickler.starter.temporal;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Leased rows that were handed to Temporal side by side, and which of them got through. */
public record ParallelDelivery<T>(List<T> delivered, Map<T, RuntimeException> failures) {
    /** How many rows to lease for one handover. */
    public static final int SIZE = 32;

    /** Longer than any call to Temporal may take. */
    public static final Duration LEASE = Duration.ofSeconds(20);

    public static <T> ParallelDelivery<T> of(List<T> rows, Consumer<T> deliver) {
        Map<T, RuntimeException> failures = new ConcurrentHashMap<>();
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            rows.forEach(row -> threads.execute(() -> {
                try {
                    deliver.accept(row);
                } catch (RuntimeException e) {
                    failures.put(row, e);
                }
            }));
        }
        return new ParallelDelivery<>(
                rows.stream().filter(row -> !failures.containsKey(row)).toList(), failures);
    }

    /** Removes what got through and releases the rest. If there is a rest, it throws one of its failures. */
    public void conclude(Consumer<List<T>> remove, Consumer<List<T>> release) {
        remove.accept(delivered);
        if (!failures.isEmpty()) {
            release.accept(List.copyOf(failures.keySet()));
            throw failures.values().iterator().next();
        }
    }
}
