package dev.tickler.starter.queue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.JsonInput;
import tools.jackson.databind.JsonNode;

/** Finds the event in a message: bare, or wrapped by EventBridge, by SNS, or by one and then the other. */
final class EventEnvelopes {
    private EventEnvelopes() {}

    /** Throws an {@link InvalidValueException} if there is no JSON to find. */
    static JsonNode open(String body) {
        JsonNode json = JsonInput.parse(body.getBytes(UTF_8));
        if (json.path("Type").isString() && json.path("Message").isString()) {
            if (!json.path("Type").stringValue().equals("Notification")) {
                throw new InvalidValueException("is from SNS about the subscription itself, which may need confirming");
            }
            json = JsonInput.parse(json.path("Message").stringValue().getBytes(UTF_8));
        }
        return json.has("detail-type") && json.has("detail") ? json.path("detail") : json;
    }
}
