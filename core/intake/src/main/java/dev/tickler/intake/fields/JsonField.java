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
 * One place in a JSON or YAML document. Reading it gives a value, or else nothing and perhaps a {@link FieldError}, so that
 * one pass finds all that is wrong. Null and blank text count as absent.
 */
public final class JsonField {
    private static final int MAX_PROBLEMS = 100;

    private final String path;
    private final JsonNode node;
    private final List<FieldError> problems;
    private final Set<String> asked = new LinkedHashSet<>();

    private JsonField(String path, JsonNode node, List<FieldError> problems) {
        this.path = path;
        this.node = node;
        this.problems = problems;
    }

    public static JsonField root(JsonNode document) {
        return new JsonField("", document, new ArrayList<>());
    }

    /** Of the whole document. */
    public List<FieldError> problems() {
        return problems;
    }

    public JsonField get(String name) {
        asked.add(name);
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
            complain("is required");
        }
        return this;
    }

    public void complain(String message) {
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

    public Optional<Integer> number(int least, int most) {
        boolean fits = node.isIntegralNumber()
                && node.canConvertToInt()
                && node.intValue() >= least
                && node.intValue() <= most;
        return read(fits, "must be a whole number from " + least + " to " + most, node::intValue);
    }

    public <T> Optional<List<T>> list(int longest, Function<JsonField, Optional<T>> element) {
        return read(
                node.isArray() && node.size() <= longest,
                "must be a list of at most " + longest,
                () -> IntStream.range(0, node.size())
                        .mapToObj(i -> new JsonField(path + "[" + i + "]", node.get(i), problems).required())
                        .flatMap(field -> element.apply(field).stream())
                        .toList());
    }

    /** An object whose names are the writer's own. */
    public <T> Optional<Map<String, T>> map(int largest, BiFunction<String, JsonField, Optional<T>> entry) {
        return read(
                node.isObject() && node.size() <= largest,
                "must be an object with at most " + largest + " entries",
                () -> {
                    Map<String, T> entries = new TreeMap<>();
                    node.propertyNames()
                            .forEach(name -> entry.apply(name, get(name)).ifPresent(value -> entries.put(name, value)));
                    return entries;
                });
    }

    /** An object with fixed names. Any that the reader does not ask for is refused: a misspelling must not go unseen. */
    public <T> Optional<T> object(Function<JsonField, Optional<T>> reader) {
        return read(node.isObject(), "must be an object", () -> {
                    Optional<T> value = reader.apply(this);
                    Set<String> known = new LinkedHashSet<>(asked);
                    node.propertyNames().stream()
                            .filter(name -> !known.contains(name))
                            .forEach(name -> get(name)
                                    .complain("is not a known field; the fields here are " + String.join(", ", known)));
                    return value;
                })
                .flatMap(value -> value);
    }

    private <T> Optional<T> read(boolean wellFormed, String complaint, Supplier<T> value) {
        return !isPresent()
                ? Optional.empty()
                : check(() -> {
                    ValueParsers.require(wellFormed, complaint);
                    return value.get();
                });
    }

    /** Turns a {@link InvalidValueException} into a problem with this field. */
    public <T> Optional<T> check(Supplier<T> value) {
        try {
            return Optional.of(value.get());
        } catch (InvalidValueException e) {
            complain(requireNonNull(e.getMessage()));
            return Optional.empty();
        }
    }
}
