package dev.tickler.simulator;

import dev.tickler.simulator.DelayedMessageLog.Entry;
import dev.tickler.simulator.SendPipeline.Lookup;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** SendGrid's Email Logs API. */
final class EmailLogs {
    static final String PATH = "/v3/logs";

    private final DelayedMessageLog<Email> log;

    EmailLogs(DelayedMessageLog<Email> log) {
        this.log = log;
    }

    Lookup search(Request request) {
        LogQuery query = LogQuery.read(SimulatorJson.requireObject(request.body()));
        return Lookup.of(query.to(), () -> Response.json(200, Map.of("messages", matches(query))));
    }

    Lookup fetch(Request request) {
        Optional<Entry<Email>> found = log.find(request.path().substring(PATH.length() + 1));
        return found.map(entry -> Lookup.of(entry.message().to(), () -> Response.json(200, details(entry))))
                .orElseGet(() -> Lookup.of(null, () -> SimulatedSendGrid.error(404, "not found")));
    }

    private List<ObjectNode> matches(LogQuery query) {
        return log.newestFirst(query.to())
                .takeWhile(entry -> !createdAt(entry).isBefore(query.earliest()))
                .filter(entry -> !createdAt(entry).isAfter(query.latest()))
                .limit(query.limit())
                .map(EmailLogs::summary)
                .toList();
    }

    /** The spec promises no finer than whole seconds, so a client must cope with them. */
    private static Instant createdAt(Entry<Email> entry) {
        return entry.acceptedAt().truncatedTo(ChronoUnit.SECONDS);
    }

    private static ObjectNode summary(Entry<Email> entry) {
        return commonFields(entry.message())
                .put("reason", entry.message().smtpResponse())
                .put("sg_message_id_created_at", createdAt(entry).toString());
    }

    private static ObjectNode details(Entry<Email> entry) {
        Email email = entry.message();
        List<ObjectNode> events = email.events().stream()
                .map(event -> email.describe(event, email.id() + "-" + event, entry.acceptedAt())
                        .putPOJO("custom_args", email.customArgs()))
                .toList();
        return commonFields(email)
                .put("api_key_id", "simulator")
                .put("client_ip", Email.IP_ADDRESS)
                .putPOJO("category", email.categories())
                .putPOJO("custom_args", email.customArgs())
                .putPOJO("events", events);
    }

    private static ObjectNode commonFields(Email email) {
        return SimulatorJson.object()
                .put("sg_message_id", email.id())
                .put("from_email", email.envelope().from())
                .put("to_email", email.to())
                .put("subject", email.envelope().subject())
                .put("status", email.status());
    }
}
