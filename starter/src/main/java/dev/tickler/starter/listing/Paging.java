package dev.tickler.starter.listing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.http.ApiException;
import java.time.DateTimeException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which part of a list is wanted.
 *
 * @param cursor the {@code next} of the page before; null for the first
 */
public record Paging(@Nullable Integer limit, @Nullable String cursor) {
    private static final int DEFAULT_LIMIT = 100;
    private static final int MAX_LIMIT = 1000;

    /** How many to fetch: one more than fits, which shows whether another page follows. */
    public int toFetch() {
        return size() + 1;
    }

    /** Where the previous page ended, as given to {@link #page}. Empty for the first page. */
    public <T> Optional<T> position(Function<String, T> parser) {
        try {
            return Optional.ofNullable(cursor).filter(given -> !given.isEmpty()).map(parser);
        } catch (IllegalArgumentException | DateTimeException | InvalidValueException e) {
            throw ApiException.badRequest("cursor must be the value of next from an earlier page");
        }
    }

    public <T> Page<T> page(List<T> fetched, Function<T, String> position) {
        if (fetched.size() <= size()) {
            return new Page<>(fetched, null);
        }
        List<T> items = fetched.subList(0, size());
        return new Page<>(items, position.apply(items.getLast()));
    }

    /** Every item of a list, which is read in large pages as the stream is consumed. */
    public static <T> Stream<T> all(Function<Paging, Page<T>> list) {
        Function<@Nullable String, Page<T>> from = cursor -> list.apply(new Paging(MAX_LIMIT, cursor));
        return Stream.iterate(
                        from.apply(null),
                        page -> !page.items().isEmpty(),
                        page -> page.next() == null ? new Page<T>(List.of(), null) : from.apply(page.next()))
                .flatMap(page -> page.items().stream());
    }

    /** Encodes a position so that it is safe in a URL. */
    public static String encode(Object text) {
        return HexFormat.of().formatHex(text.toString().getBytes(UTF_8));
    }

    public static String decode(String position) {
        return ValueParsers.line(new String(HexFormat.of().parseHex(position), UTF_8), Integer.MAX_VALUE);
    }

    private int size() {
        int size = requireNonNullElse(limit, DEFAULT_LIMIT);
        if (size < 1 || size > MAX_LIMIT) {
            throw ApiException.badRequest("limit must be from 1 to " + MAX_LIMIT);
        }
        return size;
    }
}
