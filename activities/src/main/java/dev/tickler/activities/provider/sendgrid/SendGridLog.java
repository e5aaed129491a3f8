package dev.tickler.activities.provider.sendgrid;

import static java.util.Objects.requireNonNullElse;

import com.sendgrid.Method;
import dev.tickler.activities.provider.MessageLog;
import dev.tickler.activities.provider.ProviderResponse;
import dev.tickler.activities.provider.SingleAttemptHttpClient;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.SignedLinks;
import dev.tickler.platform.providers.SendGridEvents;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** SendGrid's Email Logs. They cannot be searched by our key, so this searches by address and fetches each result. */
record SendGridLog(String accountId, SendGridClient api, SingleAttemptHttpClient http) implements MessageLog {
    /** The most that one search returns. There is no paging, so a search that fills up is split by time. */
    private static final int MAX_RESULTS = 1000;

    private static final String CREATED = "sg_message_id_created_at";

    private static final String PROBE_ADDRESS = "tickler-doctor@example.com";

    @Override
    public boolean listsAnySince(Instant instant) {
        Instant wholeSecond = instant.plusMillis(999).truncatedTo(ChronoUnit.SECONDS);
        return search(created(">=", wholeSecond), 1).stream()
                .anyMatch(message -> !createdAt(message).isBefore(instant));
    }

    @Override
    public List<Receipt> messagesOf(Reminder reminder) {
        Attempt attempt = reminder.attempts().getLast();
        Instant from = attempt.startedAt().minus(CLOCK_SKEW).truncatedTo(ChronoUnit.SECONDS);
        Instant until = requireNonNullElse(attempt.endedAt(), from)
                .plus(Duration.ofDays(1))
                .truncatedTo(ChronoUnit.SECONDS);
        String subject = attempt.wording().subject();
        List<JsonNode> candidates = allBetween(to(reminder.key().address()), from, until).stream()
                // One address can get hundreds of reminders at 09:00, and fetching each one costs a request.
                .filter(hit -> subjectMayMatch(subject, hit.path("subject").asString("")))
                .map(this::fetchDetails)
                .toList();
        List<Receipt> ours = candidates.stream()
                .filter(message -> keyOf(message).equals(reminder.id().idempotencyKey()))
                .map(message -> SendGridEvents.logEntry(
                        message.path("status").asString(""),
                        message.path("sg_message_id").asString("")))
                .toList();
        // SendGrid's spec does not promise that an entry has its custom arguments.
        if (ours.isEmpty()
                && candidates.stream()
                        .anyMatch(message -> keyOf(message).isEmpty()
                                && SignedLinks.redact(message.path("subject").asString(""))
                                        .equals(subject))) {
            throw new UnreadableException("SendGrid's log shows no key for a message that may be this one");
        }
        return ours;
    }

    @Override
    public void probe() {
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        Instant yesterday = now.minus(Duration.ofDays(1));
        allBetween(to(PROBE_ADDRESS), yesterday, now.plus(Duration.ofDays(1)));
        search(created(">=", yesterday), 1).forEach(this::fetchDetails);
    }

    private JsonNode fetchDetails(JsonNode hit) {
        return read(Method.GET, "logs/" + hit.required("sg_message_id").asString(), "");
    }

    private static String to(String address) {
        return "to_email = '" + address.replace("'", "\\'") + "'";
    }

    private static String keyOf(JsonNode message) {
        return message.path("custom_args").path(SendGridEvents.KEY_ARGUMENT).asString("");
    }

    /** Matches loosely, in case the log shortens or re-encodes subjects. A missed match would cause a second email. */
    private static boolean subjectMayMatch(String sent, String listed) {
        boolean comparable = !sent.isEmpty()
                && !sent.contains(SignedLinks.PLACEHOLDER)
                && (sent + listed).chars().allMatch(c -> c < 128 && c != '?' && c != '&');
        return !comparable || sent.replaceAll("\\W", "").startsWith(listed.replaceAll("\\W", ""));
    }

    private List<JsonNode> allBetween(String condition, Instant from, Instant until) {
        List<JsonNode> hits =
                search(condition + " AND " + created(">=", from) + " AND " + created("<", until), MAX_RESULTS);
        if (hits.size() < MAX_RESULTS) {
            return hits;
        }
        long seconds = Duration.between(from, until).toSeconds();
        if (seconds < 2) {
            throw new UnreadableException("SendGrid's log cut the list short");
        }
        Instant middle = from.plusSeconds(seconds / 2);
        return Stream.concat(
                        allBetween(condition, from, middle).stream(), allBetween(condition, middle, until).stream())
                .toList();
    }

    private List<JsonNode> search(String query, int limit) {
        JsonNode messages = read(
                        Method.POST,
                        "logs",
                        ProviderResponse.JSON.writeValueAsString(Map.of("query", query, "limit", limit)))
                .path("messages");
        if (!messages.isArray()) {
            throw new UnreadableException("SendGrid's log answered with no list of messages");
        }
        return messages.valueStream().toList();
    }

    private JsonNode read(Method method, String endpoint, String body) {
        ProviderResponse response = http.lookUp(() -> api.call(method, endpoint, body));
        JsonNode json = response.json();
        if (!response.succeeded() || !json.isObject()) {
            throw new UnreadableException("SendGrid's log answered HTTP " + response.status());
        }
        return json;
    }

    private static String created(String comparison, Instant instant) {
        return CREATED + " " + comparison + " TIMESTAMP \"" + instant + "\"";
    }

    private static Instant createdAt(JsonNode message) {
        try {
            return OffsetDateTime.parse(message.path(CREATED).asString("")).toInstant();
        } catch (DateTimeParseException e) {
            throw new UnreadableException("SendGrid's log gave a time that cannot be read");
        }
    }
}
