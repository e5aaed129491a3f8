package dev.tickler.starter.listing;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Part of a list. {@code next} is the cursor of the following page, or null on the last. */
public record Page<T>(List<T> items, @Nullable String next) {
    public <R> Page<R> map(Function<T, R> view) {
        return new Page<>(items.stream().map(view).toList(), next);
    }
}
