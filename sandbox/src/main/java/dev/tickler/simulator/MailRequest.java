package dev.tickler.simulator;

import dev.tickler.simulator.Vendor.Envelope;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The body of {@code POST /v3/mail/send}. */
record MailRequest(
        List<Copy> copies, List<String> categories, boolean bypassesBounceList, Optional<Response> earlyReply)
        implements Vendor.Submission {
    /** The mail as one recipient gets it: a personalization's fields override the message's. */
    record Copy(Envelope envelope, Map<String, String> customArgs) {}

    static MailRequest read(Request request, boolean accountTracks) {
        Optional<ObjectNode> parsed = SimulatorJson.parseObject(request.body());
        JsonNode mail = parsed.orElseGet(SimulatorJson::object);
        return new MailRequest(
                copies(mail, accountTracks),
                SimulatorJson.items(mail.path("categories")).stream()
                        .map(SimulatorJson::text)
                        .toList(),
                mail.at("/mail_settings/bypass_bounce_management/enable").booleanValue(false),
                parsed.isEmpty()
                        ? Optional.of(SimulatedSendGrid.error(400, "The body must be a JSON object"))
                        : validate(request, mail));
    }

    @Override
    public List<Envelope> envelopes() {
        return copies.stream().map(Copy::envelope).toList();
    }

    private static Optional<Response> validate(Request request, JsonNode mail) {
        if (!request.hasContentType("application/json")) {
            return Optional.of(SimulatedSendGrid.error(415, "Content-Type should be application/json"));
        }
        List<SimulatedSendGrid.Problem> problems = MailRules.check(mail);
        if (!problems.isEmpty()) {
            return Optional.of(SimulatedSendGrid.errors(400, problems));
        }
        boolean sandbox =
                mail.path("mail_settings").path("sandbox_mode").path("enable").booleanValue(false);
        return sandbox ? Optional.of(Response.empty(200)) : Optional.empty();
    }

    private static List<Copy> copies(JsonNode mail, boolean accountTracks) {
        var copies = new ArrayList<Copy>();
        for (JsonNode personalization : SimulatorJson.items(mail.path("personalizations"))) {
            for (String kind : MailRules.RECIPIENT_KINDS) {
                for (JsonNode recipient : SimulatorJson.items(personalization.path(kind))) {
                    copies.add(copy(mail, personalization, SimulatorJson.text(recipient.path("email")), accountTracks));
                }
            }
        }
        return copies.isEmpty() ? List.of(copy(mail, SimulatorJson.object(), "", false)) : copies;
    }

    private static Copy copy(JsonNode mail, JsonNode personalization, String to, boolean accountTracks) {
        var customArgs = new LinkedHashMap<String, String>();
        for (JsonNode level : List.of(mail, personalization)) {
            level.path("custom_args").forEachEntry((name, value) -> customArgs.put(name, SimulatorJson.text(value)));
        }
        var envelope = new Envelope(
                to,
                SimulatorJson.text((personalization.hasNonNull("from") ? personalization : mail)
                        .path("from")
                        .path("email")),
                SimulatorJson.text((personalization.hasNonNull("subject") ? personalization : mail).path("subject")),
                content(mail, "text/plain"),
                content(mail, "text/html") + (accountTracks ? trackingIn(mail) : ""),
                customArgs.get("idempotency_key"));
        return new Copy(envelope, customArgs);
    }

    private static String content(JsonNode mail, String type) {
        for (JsonNode part : SimulatorJson.items(mail.path("content"))) {
            if (SimulatorJson.text(part.path("type")).equals(type)) {
                return SimulatorJson.text(part.path("value"));
            }
        }
        return "";
    }

    /** What the account's settings add to the HTML, unless the request turns them off. */
    private static String trackingIn(JsonNode mail) {
        JsonNode settings = mail.path("tracking_settings");
        return (settings.at("/subscription_tracking/enable").booleanValue(true)
                        ? "<a href=\"https://simulator.invalid/unsubscribe\">Unsubscribe from everything</a>"
                        : "")
                + (settings.at("/open_tracking/enable").booleanValue(true)
                        ? "<img src=\"https://simulator.invalid/open\" alt=\"\">"
                        : "");
    }
}
