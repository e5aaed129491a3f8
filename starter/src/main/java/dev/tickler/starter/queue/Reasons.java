package dev.tickler.starter.queue;

import static java.util.Objects.requireNonNull;

import dev.tickler.intake.fields.BadValue;
import dev.tickler.intake.fields.Problem;
import java.util.List;
import java.util.regex.Pattern;

/** Words a refusal for the log, which unlike an HTTP answer must not quote what the sender wrote. */
final class Reasons {
    /** A misspelt name is worth showing. One with digits, spaces or signs in it may be someone's data. */
    private static final Pattern HARMLESS =
            Pattern.compile("the document|(?!fields\\.)(\\.?[A-Za-z_]++(\\[\\d{1,3}])?)+");

    private Reasons() {}

    /** What follows the colon is the JSON parser's, which quotes its input. */
    static String of(BadValue unreadable) {
        return "the body " + requireNonNull(unreadable.getMessage()).split(":", 2)[0];
    }

    static String of(List<Problem> problems) {
        return Problem.describe(problems.stream()
                .map(problem -> HARMLESS.matcher(problem.field()).matches()
                        ? problem
                        : new Problem("a name of the sender's", problem.message()))
                .toList());
    }
}
