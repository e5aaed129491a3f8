package dev.tickler.simulator;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An append-only list, indexed by recipient. Its links never change, so readers take no lock and delay no send. */
final class AppendOnlyLog<T> {
    private record Link<T>(T entry, @Nullable Link<T> older) {}

    private final Map<String, Link<T>> newestByAddress = new ConcurrentHashMap<>();
    private volatile @Nullable Link<T> newest;

    synchronized void add(String address, T entry) {
        newestByAddress.compute(fold(address), (key, older) -> new Link<>(entry, older));
        newest = new Link<>(entry, newest);
    }

    /** The entries for one address, or all of them for null. */
    Stream<T> newestFirst(@Nullable String address) {
        Link<T> first = address == null ? newest : newestByAddress.get(fold(address));
        return Stream.iterate(Optional.ofNullable(first), Optional::isPresent, link -> link.map(Link::older))
                .map(link -> link.orElseThrow().entry());
    }

    private static String fold(String address) {
        return address.toLowerCase(Locale.ROOT);
    }
}
