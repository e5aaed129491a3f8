package dev.tickler.cli;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.client.Api;
import dev.tickler.domain.receipt.TwilioWords;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.UUID;

/** Posts to the webhooks as the providers would, for what the simulator does not send by itself. */
record SignedPosts(Installed tickler) {
    static Map<String, String> sendGridEvent(Call call, String event) {
        return Map.of(
                "event",
                event,
                "type",
                "bounce",
                "email",
                call.to(),
                "idempotency_key",
                call.key(),
                "sg_message_id",
                call.messageId() + ".filter0",
                "sg_event_id",
                UUID.randomUUID().toString());
    }

    static String encode(Map<String, String> form) {
        return form.entrySet().stream()
                .map(field -> field.getKey() + "=" + Api.encode(field.getValue()))
                .collect(joining("&"));
    }

    int sendGrid(Object... events) {
        String body = Api.JSON.writeValueAsString(events);
        return sendGrid(body, Simulator.sendGridSignature("1", body));
    }

    int sendGrid(String body, String signature) {
        return Outsider.post(
                        tickler.stack.url() + "/webhooks/sendgrid",
                        "application/json",
                        body,
                        "X-Twilio-Email-Event-Webhook-Timestamp",
                        "1",
                        "X-Twilio-Email-Event-Webhook-Signature",
                        signature)
                .statusCode();
    }

    void twilioStatus(Call call, String status) {
        twilio(
                TwilioWords.STATUS_PATH + "?key=" + call.key(),
                Map.of("MessageSid", call.messageId(), "MessageStatus", status));
    }

    HttpResponse<String> twilio(String path, Map<String, String> form) {
        return twilio(path, form, form);
    }

    HttpResponse<String> twilio(String path, Map<String, String> form, Map<String, String> signed) {
        String url = tickler.stack.url() + path;
        return Outsider.post(
                url,
                Outsider.FORM,
                encode(form),
                "X-Twilio-Signature",
                Simulator.twilioSignature(URI.create(url), signed));
    }
}
