package dev.tickler.starter.stripe;

import static java.util.stream.Collectors.groupingBy;

import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * What events have said about one Stripe object. Its {@link #current} state depends on which events have come, never on
 * their order or on repeats. It is stored as JSON, so no field or constant of it or of its states may be renamed.
 *
 * @param versions those of the last two seconds in which anything happened
 * @param asOf when the latest event happened
 */
record StripeObjectHistory<T>(List<Version<T>> versions, Instant asOf) {
    private static final JsonMapper JSON = JsonMapper.builder().build();

    /** In rising order of precedence. */
    enum Kind {
        /** A copy on another object, which may be old. It counts only until the object itself is seen. */
        HEARSAY,
        CREATED,
        CHANGED,
        STOPPED,
        /** Stripe allows no way back from it. */
        FINAL
    }

    /** What one event says. {@code before} is the state that it replaced, if the event includes that. */
    record Version<T>(
            String eventId, Instant at, Kind kind, @Nullable T before, T after) {}

    static <T> StripeObjectHistory<T> empty() {
        return new StripeObjectHistory<>(List.of(), Instant.EPOCH);
    }

    static <T> StripeObjectHistory<T> parse(@Nullable String json, Class<T> type) {
        return json == null
                ? empty()
                : JSON.readValue(json, JSON.getTypeFactory().constructParametricType(StripeObjectHistory.class, type));
    }

    String toJson() {
        return JSON.writeValueAsString(this);
    }

    StripeObjectHistory<T> with(Version<T> added) {
        List<Version<T>> all = Stream.concat(
                        versions.stream().filter(known -> !known.eventId().equals(added.eventId())), Stream.of(added))
                .sorted(Comparator.<Version<T>, Instant>comparing(Version::at).thenComparing(Version::eventId))
                .toList();
        all = preferring(all, version -> version.kind() != Kind.HEARSAY);
        all = preferring(all, version -> version.kind() == Kind.FINAL);
        List<Instant> seconds = all.stream().map(Version::at).distinct().toList();
        Instant oldest = seconds.get(Math.max(0, seconds.size() - 2));
        return new StripeObjectHistory<>(
                all.stream().filter(version -> !version.at().isBefore(oldest)).toList(),
                added.at().isAfter(asOf) ? added.at() : asOf);
    }

    Optional<T> current() {
        Optional<T> state = Optional.empty();
        for (List<Version<T>> second : versions.stream()
                .collect(groupingBy(Version::at, TreeMap::new, Collectors.toList()))
                .values()) {
            state = lastOf(second, state);
        }
        return state;
    }

    boolean isKnownDirectly() {
        return versions.stream().anyMatch(version -> version.kind() != Kind.HEARSAY);
    }

    /**
     * Stripe dates events to the second. Within one, the changes form a path from state to state, and it ends at the
     * state that was entered more often than it was left.
     */
    private Optional<T> lastOf(List<Version<T>> second, Optional<T> start) {
        Map<T, Integer> balance = new HashMap<>();
        start.ifPresent(state -> balance.put(state, 1));
        for (Version<T> version : second) {
            balance.merge(version.after(), 1, Integer::sum);
            if (version.before() != null) {
                balance.merge(version.before(), -1, Integer::sum);
            }
        }
        return preferring(second, version -> version.kind() != Kind.CREATED).stream()
                .max(Comparator.<Version<T>>comparingInt(version -> balance.getOrDefault(version.after(), 0))
                        .thenComparing(Version::kind))
                .map(Version::after);
    }

    private List<Version<T>> preferring(List<Version<T>> all, Predicate<Version<T>> better) {
        return all.stream().anyMatch(better) ? all.stream().filter(better).toList() : all;
    }
}
