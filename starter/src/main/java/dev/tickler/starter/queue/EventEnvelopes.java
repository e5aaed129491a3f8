package dev.tickler.starter.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.JsonInput;
import tools.jackson.databind.JsonNode;

/** Finds the event in a message: bare, or wrapped by EventBridge, by SNS, or by one and then the other. */
final class EventEnvelopes {
    /** Ten times what the largest event has. Several batches of messages are in memory at once. */
    private static final int MAX_JSON_TOKENS = 20_000;

    private EventEnvelopes() {}

    /** Throws an {@link InvalidValueException} if there is no JSON to find. */
    static JsonNode open(String body) {
        JsonNode json = parse(body);
        if (json.path("Type").isString() && json.path("Message").isString()) {
            if (!json.path("Type").stringValue().equals("Notification")) {
                throw new InvalidValueException("is from SNS about the subscription itself, which may need confirming");
            }
            json = parse(json.path("Message").stringValue());
        }
        return json.has("detail-type") && json.has("detail") ? json.path("detail") : json;
    }

    private static JsonNode parse(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        if (JsonInput.hasMoreTokensThan(MAX_JSON_TOKENS, bytes)) {
            throw new InvalidValueException("has more than 20,000 JSON tokens, where one event was expected");
        }
        return JsonInput.parse(bytes);
    }
}
