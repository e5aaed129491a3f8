package dev.tickler.starter.operations;

import dev.tickler.input.BadValue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An operation will not do what was asked. The message says why, in words for the caller. */
public final class Declined extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Why {
        INVALID,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        UNAVAILABLE
    }

    private final Why why;

    public Declined(Why why, String message) {
        super(message, null, false, false);
        this.why = why;
    }

    public Why why() {
        return why;
    }

    public static void unless(boolean valid, String complaint) {
        if (!valid) {
            throw new Declined(Why.INVALID, complaint);
        }
    }

    /** Reads one argument, with a parser that throws {@link BadValue}. */
    public static <T> T read(String name, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (BadValue e) {
            throw new Declined(Why.INVALID, name + " " + e.getMessage());
        }
    }

    public static <T> @Nullable T readIfGiven(String name, @Nullable String text, Function<String, T> parser) {
        return text == null ? null : read(name, text, parser);
    }
}
