package dev.tickler.starter.operations;

import dev.tickler.intake.fields.InvalidValueException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An operation will not do what was asked. The message says why, in words for the caller. */
public final class DeclinedException extends RuntimeException {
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

    public DeclinedException(Why why, String message) {
        this(why, message, null);
    }

    private DeclinedException(Why why, String message, @Nullable String parameter) {
        super(message, null, false, false);
        this.why = why;
        this.parameter = parameter;
    }

    /** The message is the parameter's name followed by the complaint, such as "must be a number". */
    public static DeclinedException invalid(String parameter, String complaint) {
        return new DeclinedException(Why.INVALID, parameter + " " + complaint, parameter);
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
            throw new DeclinedException(Why.INVALID, complaint);
        }
    }

    /** Reads one argument, with a parser that throws {@link InvalidValueException}. */
    public static <T> T read(String name, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (InvalidValueException e) {
            throw invalid(name, String.valueOf(e.getMessage()));
        }
    }

    public static <T> @Nullable T readIfGiven(String name, @Nullable String text, Function<String, T> parser) {
        return text == null ? null : read(name, text, parser);
    }
}
