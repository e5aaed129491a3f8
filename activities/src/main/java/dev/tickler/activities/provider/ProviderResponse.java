package dev.tickler.activities.provider;

import dev.tickler.domain.reminder.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A provider's HTTP response, whatever its status.
 *
 * @param headers looked up in any letter case
 */
public record ProviderResponse(int status, Map<String, String> headers, String body) {
    public static final JsonMapper JSON = JsonMapper.builder().build();

    private static final int MAX_EXPLANATION_LENGTH = 300;
    private static final Pattern WHITESPACE = Pattern.compile("[\\s\\p{Cc}]+");

    public ProviderResponse {
        Map<String, String> anyCase = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        anyCase.putAll(headers);
        headers = anyCase;
    }

    public boolean succeeded() {
        return status / 100 == 2;
    }

    /** Missing if the body is not JSON, as when a proxy has answered. */
    public JsonNode json() {
        try {
            return JSON.readTree(body);
        } catch (JacksonException e) {
            return JSON.missingNode();
        }
    }

    /** The outcome of a send that was not accepted, judged by the HTTP status alone. */
    public Outcome failure(String code, String explanation, Instant now) {
        String answer = answer(explanation);
        return switch (status) {
            case 429 -> new Outcome.NotSent(code, answer, retryAfter(now));
            case 401, 402, 403, 404, 405, 407, 301, 302, 303, 307, 308 ->
                new Outcome.ProviderTrouble(code, answer, Duration.ZERO);
            case 408 -> new Outcome.Unknown(code, answer);
            default -> status / 100 == 4 ? new Outcome.Refused(code, answer) : new Outcome.Unknown(code, answer);
        };
    }

    /** The error code for a response that has none of its own. */
    public String httpCode() {
        return "http-" + status;
    }

    public String answer(String explanation) {
        String line = WHITESPACE.matcher(explanation).replaceAll(" ").strip();
        return "HTTP " + status
                + (line.isEmpty() ? "" : ": " + line.substring(0, Math.min(line.length(), MAX_EXPLANATION_LENGTH)));
    }

    /** How long the provider asks us to wait. Twilio gives a number of seconds, and SendGrid the time of the reset. */
    public Duration retryAfter(Instant now) {
        return seconds("Retry-After")
                .map(Duration::ofSeconds)
                .or(() ->
                        seconds("X-RateLimit-Reset").map(reset -> Duration.between(now, Instant.ofEpochSecond(reset))))
                .orElse(Duration.ZERO);
    }

    private Optional<Long> seconds(String header) {
        return Optional.ofNullable(headers.get(header))
                .filter(value -> value.matches("\\d{1,12}"))
                .map(Long::valueOf);
    }
}
