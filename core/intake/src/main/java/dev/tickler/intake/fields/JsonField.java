package dev.tickler.intake.fields;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/**
 * One field of a JSON or YAML document. Reading it returns a value, or returns nothing and records any {@link
 * FieldError}, so that one pass finds every problem. Null and blank text count as absent.
 */
public final class JsonField {
    private static final int MAX_PROBLEMS = 100;

    private final String path;
    private final JsonNode node;
    private final List<FieldError> problems;
    private final Set<String> requestedNames = new LinkedHashSet<>();

    private JsonField(String path, JsonNode node, List<FieldError> problems) {
        this.path = path;
        this.node = node;
        this.problems = problems;
    }

    public static JsonField root(JsonNode document) {
        return new JsonField("", document, new ArrayList<>());
    }

    /** The problems found so far in the whole document, not only in this field. */
    public List<FieldError> problems() {
        return problems;
    }

    public JsonField get(String name) {
        requestedNames.add(name);
        String shown = name.length() > 60 ? name.substring(0, 60) + "…" : name;
        return new JsonField(path.isEmpty() ? shown : path + "." + shown, node.path(name), problems);
    }

    public boolean isPresent() {
        return !node.isMissingNode() && !node.isNull() && !isBlank();
    }

    public boolean isBlank() {
        return node.isString() && node.stringValue().isBlank();
    }

    public boolean is(String word) {
        return node.isString() && node.stringValue().equalsIgnoreCase(word);
    }

    public JsonField required() {
        if (!isPresent()) {
            addProblem("is required");
        }
        return this;
    }

    public void addProblem(String message) {
        if (problems.size() < MAX_PROBLEMS) {
            problems.add(new FieldError(path.isEmpty() ? "the document" : path, message));
        }
    }

    public <T> Optional<T> text(Function<String, T> parser) {
        return read(
                node.isString(),
                "must be text, in quotes",
                () -> parser.apply(node.stringValue().strip()));
    }

    /** For a value that some senders write as text and others as a number or a boolean. */
    public <T> Optional<T> scalar(Function<String, T> parser) {
        return read(
                node.isValueNode(),
                "must be text or a number",
                () -> parser.apply(node.asString().strip()));
    }

    public Optional<Boolean> flag() {
        return read(node.isBoolean(), "must be true or false", node::booleanValue);
    }

    public Optional<Integer> number(int min, int max) {
        boolean fits =
                node.isIntegralNumber() && node.canConvertToInt() && node.intValue() >= min && node.intValue() <= max;
        return read(fits, "must be a whole number from " + min + " to " + max, node::intValue);
    }

    public <T> Optional<List<T>> list(int maxSize, Function<JsonField, Optional<T>> element) {
        return read(
                node.isArray() && node.size() <= maxSize,
                "must be a list of at most " + maxSize,
                () -> IntStream.range(0, node.size())
                        .mapToObj(i -> new JsonField(path + "[" + i + "]", node.get(i), problems).required())
                        .flatMap(field -> element.apply(field).stream())
                        .toList());
    }

    /** Reads an object whose keys the user chooses. */
    public <T> Optional<Map<String, T>> map(int maxSize, BiFunction<String, JsonField, Optional<T>> entry) {
        return read(
                node.isObject() && node.size() <= maxSize,
                "must be an object with at most " + maxSize + " entries",
                () -> {
                    Map<String, T> entries = new TreeMap<>();
                    node.propertyNames()
                            .forEach(name -> entry.apply(name, get(name)).ifPresent(value -> entries.put(name, value)));
                    return entries;
                });
    }

    /** Reads an object with fixed keys. Any key that the reader does not ask for is an error, which catches typos. */
    public <T> Optional<T> object(Function<JsonField, Optional<T>> reader) {
        return read(node.isObject(), "must be an object", () -> {
                    Optional<T> value = reader.apply(this);
                    Set<String> known = new LinkedHashSet<>(requestedNames);
                    node.propertyNames().stream()
                            .filter(name -> !known.contains(name))
                            .forEach(name -> get(name)
                                    .addProblem(
                                            "is not a known field; the fields here are " + String.join(", ", known)));
                    return value;
                })
                .flatMap(value -> value);
    }

    private <T> Optional<T> read(boolean wellFormed, String errorMessage, Supplier<T> value) {
        return !isPresent()
                ? Optional.empty()
                : check(() -> {
                    ValueParsers.require(wellFormed, errorMessage);
                    return value.get();
                });
    }

    /** Turns an {@link InvalidValueException} into a problem with this field. */
    public <T> Optional<T> check(Supplier<T> value) {
        try {
            return Optional.of(value.get());
        } catch (InvalidValueException e) {
            addProblem(requireNonNull(e.getMessage()));
            return Optional.empty();
        }
    }
}
