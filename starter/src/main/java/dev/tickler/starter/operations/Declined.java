package dev.tickler.starter.operations;

import dev.tickler.intake.fields.BadValue;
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
    private final @Nullable String parameter;

    public Declined(Why why, String message) {
        this(why, message, null);
    }

    private Declined(Why why, String message, @Nullable String parameter) {
        super(message, null, false, false);
        this.why = why;
        this.parameter = parameter;
    }

    /** The message is the parameter's name followed by the complaint, such as "must be a number". */
    public static Declined invalid(String parameter, String complaint) {
        return new Declined(Why.INVALID, parameter + " " + complaint, parameter);
    }

    /** The parameter whose value was refused, or null if no single one is at fault. */
    public @Nullable String parameter() {
        return parameter;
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
            throw invalid(name, String.valueOf(e.getMessage()));
        }
    }

    public static <T> @Nullable T readIfGiven(String name, @Nullable String text, Function<String, T> parser) {
        return text == null ? null : read(name, text, parser);
    }
}
