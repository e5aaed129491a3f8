package dev.tickler.simulator;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** One recipient's copy of a mail that SendGrid has accepted. */
record Email(
        String id, Vendor.Envelope envelope, Map<String, String> customArgs, List<String> categories, boolean bounced) {
    /** From a range reserved for documentation. */
    static final String IP_ADDRESS = "192.0.2.1";

    enum Event {
        PROCESSED,
        DELIVERED,
        BOUNCE
    }

    String to() {
        return envelope.to();
    }

    String status() {
        return bounced ? "bounced" : "delivered";
    }

    String smtpResponse() {
        return bounced ? "550 5.1.1 No such user" : "250 2.0.0 OK";
    }

    List<Event> events() {
        return List.of(Event.PROCESSED, bounced ? Event.BOUNCE : Event.DELIVERED);
    }

    /** The fields that the webhook and the logs share. They differ in where they put the custom arguments. */
    ObjectNode describe(Event event, String eventId, Instant at) {
        ObjectNode json = Json.object()
                .put("event", event.name().toLowerCase(Locale.ROOT))
                .put("email", to())
                .put("timestamp", at.getEpochSecond())
                .put("sg_event_id", eventId)
                .put("sg_message_id", id)
                .put("smtp-id", "<" + id + "@simulator.invalid>");
        if (!categories.isEmpty()) {
            json.putPOJO("category", categories);
        }
        return switch (event) {
            case PROCESSED -> json;
            case DELIVERED -> json.put("ip", IP_ADDRESS).put("response", smtpResponse());
            case BOUNCE ->
                json.put("type", "bounce")
                        .put("status", "5.1.1")
                        .put("reason", smtpResponse())
                        .put("bounce_classification", "Invalid Address");
        };
    }
}
