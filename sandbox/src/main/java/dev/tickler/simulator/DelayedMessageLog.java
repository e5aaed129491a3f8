package dev.tickler.simulator;

import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The messages that one provider has accepted. Each is listed only after the configured lag. */
final class DelayedMessageLog<M> {
    record Entry<M>(String id, Instant acceptedAt, M message) {}

    private final AppendOnlyLog<Entry<M>> entries = new AppendOnlyLog<>();
    private final Map<String, Entry<M>> byId = new ConcurrentHashMap<>();
    private final FaultScript script;

    DelayedMessageLog(FaultScript script) {
        this.script = script;
    }

    /** Reads the clock under the lock, so that no message is ever listed before an older one. */
    synchronized Entry<M> add(String id, String address, M message) {
        var entry = new Entry<>(id, Instant.now(), message);
        byId.put(id, entry);
        entries.add(address, entry);
        return entry;
    }

    synchronized void clear() {
        byId.clear();
        entries.clear();
    }

    /** The messages to one address, or all of them for null. */
    Stream<Entry<M>> newestFirst(@Nullable String address) {
        return entries.newestFirst(address).filter(listed());
    }

    Optional<Entry<M>> find(String id) {
        return Optional.ofNullable(byId.get(id)).filter(listed());
    }

    private Predicate<Entry<M>> listed() {
        Instant caughtUpTo = Instant.now().minus(script.behaviour().logLag());
        return entry -> !entry.acceptedAt().isAfter(caughtUpTo);
    }
}
