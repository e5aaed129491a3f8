package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.InvalidValueException;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads parts of Stripe's objects, in which a part that does not apply is null or left out. */
final class StripeJson {
    private static final String OUR_PREFIX = "tickler_";

    private StripeJson() {}

    static Optional<String> text(JsonNode node) {
        return node.stringValueOpt().map(String::strip).filter(text -> !text.isEmpty());
    }

    static String id(JsonNode node, String name) {
        return text(node)
                .filter(id -> id.matches("[\\w-]{1,200}"))
                .orElseThrow(() -> new InvalidValueException("has no valid " + name));
    }

    /** Zero counts as absent: it is what an unset time turns into, and would mean 1970. */
    static Optional<Instant> time(JsonNode node, String name) {
        if (node.isMissingNode() || node.isNull() || (node.isInt() && node.intValue() == 0)) {
            return Optional.empty();
        }
        if (!node.isIntegralNumber() || !node.canConvertToLong() || !isPlausible(node.longValue())) {
            throw new InvalidValueException("has a " + name + " that is not a time in Unix seconds");
        }
        return Optional.of(Instant.ofEpochSecond(node.longValue()));
    }

    /** Returns only the keys that are meant for Tickler. The others are not stored. */
    static Map<String, String> metadata(JsonNode object) {
        Map<String, String> ours = new TreeMap<>();
        object.path("metadata").forEachEntry((key, value) -> {
            if (key.startsWith(OUR_PREFIX)) {
                text(value).ifPresent(text -> ours.put(key, text));
            }
        });
        return ours;
    }

    /** For a value that Stripe does not check, and that a reminder can do without. */
    static <T> Optional<T> ifValid(@Nullable String text, Function<String, T> parser) {
        try {
            return Optional.ofNullable(text).map(parser);
        } catch (InvalidValueException e) {
            return Optional.empty();
        }
    }

    private static boolean isPlausible(long seconds) {
        return seconds >= Instant.parse("1971-01-01T00:00:00Z").getEpochSecond()
                && seconds < Instant.parse("2200-01-01T00:00:00Z").getEpochSecond();
    }
}
