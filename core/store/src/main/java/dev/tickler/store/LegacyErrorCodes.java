package dev.tickler.store;

import dev.tickler.domain.reminder.ErrorCodes;
import java.util.List;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Release 0.1.0 stored only the text of a provider's answer. During the upgrade, this derives the error code from it. */
final class LegacyErrorCodes {
    private record Rule(Pattern answer, String code) {
        Rule(String prefix, String code) {
            this(Pattern.compile(prefix + ".*", Pattern.DOTALL), code);
        }
    }

    /** The first rule that matches gives the code. */
    private static final List<Rule> RULES = List.of(
            new Rule("(?:HTTP \\d+:|Twilio reports \\w+,) error (\\d{1,6})\\b", "$1"),
            new Rule("HTTP (\\d{3})", "http-$1"),
            new Rule("(?:\\w+ reports|SendGrid's log shows it as) (\\w+)", "$1"),
            new Rule("Could not connect", ErrorCodes.NO_CONNECTION),
            new Rule("No answer", ErrorCodes.NO_ANSWER),
            new Rule("The message could not be written", ErrorCodes.NOT_WRITTEN),
            new Rule("The worker stopped", ErrorCodes.WORKER_STOPPED));

    private LegacyErrorCodes() {}

    /** Adds a code to each attempt in the JSON that has none. */
    static String addTo(String attemptsJson) {
        JsonNode attempts = Columns.JSON.readTree(attemptsJson);
        for (JsonNode attempt : attempts) {
            if (!attempt.has("code")) {
                ((ObjectNode) attempt).put("code", codeIn(attempt.path("answer").asString()));
            }
        }
        return attempts.toString();
    }

    private static String codeIn(String answer) {
        return RULES.stream()
                .filter(rule -> rule.answer().matcher(answer).matches())
                .map(rule -> rule.answer().matcher(answer).replaceFirst(rule.code()))
                .findFirst()
                .filter(ErrorCodes::isSafe)
                .orElse(ErrorCodes.NONE);
    }
}
