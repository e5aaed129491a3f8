package dev.tickler.simulator;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An append-only list, indexed by recipient. Its nodes are immutable, so readers take no lock and delay no send. */
final class AppendOnlyLog<T> {
    private record Node<T>(T entry, @Nullable Node<T> older) {}

    private final Map<String, Node<T>> newestByAddress = new ConcurrentHashMap<>();
    private volatile @Nullable Node<T> newest;

    synchronized void add(String address, T entry) {
        newestByAddress.compute(normalize(address), (key, older) -> new Node<>(entry, older));
        newest = new Node<>(entry, newest);
    }

    synchronized void clear() {
        newestByAddress.clear();
        newest = null;
    }

    /** The entries for one address, or all of them for null. */
    Stream<T> newestFirst(@Nullable String address) {
        Node<T> first = address == null ? newest : newestByAddress.get(normalize(address));
        return Stream.iterate(Optional.ofNullable(first), Optional::isPresent, node -> node.map(Node::older))
                .map(node -> node.orElseThrow().entry());
    }

    private static String normalize(String address) {
        return address.toLowerCase(Locale.ROOT);
    }
}
