package dev.tickler.simulator;

import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;

/** One recipient's copy of a mail that SendGrid has accepted. */
record Email(
        String id, Vendor.Envelope envelope, Map<String, String> customArgs, List<String> categories, Event result) {
    /** From a range reserved for documentation. */
    static final String IP_ADDRESS = "192.0.2.1";

    private static final String NO_SUCH_USER = "550 5.1.1 No such user";

    enum Event {
        PROCESSED,
        DELIVERED,
        BOUNCE,
        /** SendGrid did not try to deliver it, because the address is on its bounce list. */
        DROPPED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    String to() {
        return envelope.to();
    }

    String status() {
        return result == Event.BOUNCE ? "bounced" : result.toString();
    }

    String smtpResponse() {
        return switch (result) {
            case BOUNCE -> NO_SUCH_USER;
            case DROPPED -> "Bounced Address";
            default -> "250 2.0.0 OK";
        };
    }

    List<Event> events() {
        return result == Event.DROPPED ? List.of(result) : List.of(Event.PROCESSED, result);
    }

    /** The fields that the webhook and the logs share. They differ in where they put the custom arguments. */
    ObjectNode describe(Event event, String eventId, Instant at) {
        ObjectNode json = SimulatorJson.object()
                .put("event", event.toString())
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
            case DROPPED -> json.put("reason", smtpResponse());
            case BOUNCE ->
                json.put("type", "bounce")
                        .put("status", "5.1.1")
                        .put("reason", NO_SUCH_USER)
                        .put("bounce_classification", "Invalid Address");
        };
    }
}
