package dev.tickler.starter.queue;

import static java.util.Objects.requireNonNull;

import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.InvalidValueException;
import java.util.List;
import java.util.regex.Pattern;

/** Describes a rejection for the log, which must not quote what the sender wrote, although an HTTP answer may. */
final class RejectionLogText {
    /** A misspelt name is worth showing. One with digits, spaces or signs in it may be someone's data. */
    private static final Pattern HARMLESS =
            Pattern.compile("the document|(?!fields\\.)(\\.?[A-Za-z_]++(\\[\\d{1,3}])?)+");

    private RejectionLogText() {}

    /** Drops the text after the colon, which comes from the JSON parser and quotes its input. */
    static String of(InvalidValueException unreadable) {
        return "the body " + requireNonNull(unreadable.getMessage()).split(":", 2)[0];
    }

    static String of(List<FieldError> problems) {
        return FieldError.describe(problems.stream()
                .map(problem -> HARMLESS.matcher(problem.field()).matches()
                        ? problem
                        : new FieldError("a name of the sender's", problem.message()))
                .toList());
    }
}
