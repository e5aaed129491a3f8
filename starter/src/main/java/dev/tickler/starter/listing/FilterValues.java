package dev.tickler.starter.listing;

import static java.util.stream.Collectors.toSet;

import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.http.ApiException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the values of a list's filters. Each method returns null for a filter that was not given. */
public final class FilterValues {
    private FilterValues() {}

    public static <E> @Nullable E oneOf(String name, @Nullable String text, E[] choices) {
        return ApiException.parseIfGiven(name, text, code -> ValueParsers.oneOf(List.of(choices), code));
    }

    /** One or more choices, separated by commas. */
    public static <E> @Nullable Set<E> anyOf(String name, @Nullable String text, E[] choices) {
        return ApiException.parseIfGiven(
                name,
                text,
                codes -> Stream.of(codes.split(",", -1))
                        .map(code -> ValueParsers.oneOf(List.of(choices), code.strip()))
                        .collect(toSet()));
    }

    public static <T extends Comparable<? super T>> void requireInOrder(@Nullable T from, @Nullable T to) {
        if (from != null && to != null && from.compareTo(to) > 0) {
            throw ApiException.invalid("to", "must not be earlier than from");
        }
    }
}
