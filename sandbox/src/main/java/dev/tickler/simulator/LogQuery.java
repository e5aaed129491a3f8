package dev.tickler.simulator;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A search of the Email Logs. Both ends of the time range are inclusive. */
record LogQuery(@Nullable String to, Instant earliest, Instant latest, int limit) {
    private static final String QUOTED = "'(?:[^'\\\\]|\\\\.)*+'|\"(?:[^\"\\\\]|\\\\.)*+\"";
    private static final String RECIPIENT = "to_email\\s*=\\s*(?<to>" + QUOTED + ")";
    private static final String TIME =
            "sg_message_id_created_at\\s*(?<operator>[<>]=?)\\s*TIMESTAMP\\s+(?<time>" + QUOTED + ")";
    private static final Pattern CONDITION = Pattern.compile("(?:" + RECIPIENT + "|" + TIME + ")(?:\\s+AND\\s+|$)");

    static LogQuery read(JsonNode body) {
        JsonNode limit = body.path("limit");
        Preconditions.that(
                limit.isMissingNode() || (limit.isInt() && limit.intValue() >= 1 && limit.intValue() <= 1000),
                "limit must be from 1 to 1000");
        Preconditions.that(!body.has("query") || body.path("query").isString(), "query must be a string");

        var query = new LogQuery(null, Instant.MIN, Instant.MAX, limit.intValue(10));
        String rest = SimulatorJson.text(body.path("query")).strip();
        while (!rest.isEmpty()) {
            Matcher condition = CONDITION.matcher(rest);
            Preconditions.that(
                    condition.lookingAt(),
                    "Only to_email = and sg_message_id_created_at ranges, joined by AND, are understood; not: " + rest);
            query = query.and(condition);
            rest = rest.substring(condition.end());
        }
        return query;
    }

    private LogQuery and(Matcher condition) {
        if (condition.group("to") != null) {
            Preconditions.that(to == null, "to_email may appear only once");
            return new LogQuery(unquote(condition.group("to")), earliest, latest, limit);
        }
        Instant time = instant(unquote(condition.group("time")));
        return switch (condition.group("operator")) {
            case ">" -> notBefore(time.plusNanos(1));
            case ">=" -> notBefore(time);
            case "<" -> notAfter(time.minusNanos(1));
            default -> notAfter(time);
        };
    }

    private LogQuery notBefore(Instant time) {
        return time.isAfter(earliest) ? new LogQuery(to, time, latest, limit) : this;
    }

    private LogQuery notAfter(Instant time) {
        return time.isBefore(latest) ? new LogQuery(to, earliest, time, limit) : this;
    }

    private static String unquote(String quoted) {
        return quoted.substring(1, quoted.length() - 1).replaceAll("\\\\(.)", "$1");
    }

    private static Instant instant(String text) {
        try {
            return OffsetDateTime.parse(text).toInstant();
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("Not an ISO 8601 timestamp: " + text, e);
        }
    }
}
