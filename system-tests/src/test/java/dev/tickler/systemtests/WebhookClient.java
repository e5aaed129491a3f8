package dev.tickler.systemtests;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.platform.providers.TwilioStatuses;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** Posts to the webhooks as the providers would, for what the simulator does not send by itself. */
public record WebhookClient(URI starter) {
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
                .map(field -> field.getKey() + "=" + ApiClient.encode(field.getValue()))
                .collect(joining("&"));
    }

    int sendGrid(Object... events) {
        String body = ApiClient.JSON.writeValueAsString(events);
        return sendGrid(body, Simulator.sendGridSignature("1", body));
    }

    int sendGrid(String body, String signature) {
        return AnonymousClient.post(
                        starter + "/webhooks/sendgrid",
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
                TwilioStatuses.STATUS_PATH + "?key=" + call.key(),
                Map.of("MessageSid", call.messageId(), "MessageStatus", status));
    }

    public HttpResponse<String> twilio(String path, Map<String, String> form) {
        return twilio(path, form, form);
    }

    HttpResponse<String> twilio(String path, Map<String, String> form, Map<String, String> signed) {
        String url = starter + path;
        return AnonymousClient.post(
                url,
                AnonymousClient.FORM,
                encode(form),
                "X-Twilio-Signature",
                Simulator.twilioSignature(URI.create(url), signed));
    }

    public HttpResponse<String> stripe(String type, String object) {
        return stripe("acme", EmbeddedTickler.STRIPE_SECRET, type, object);
    }

    HttpResponse<String> stripe(String tenant, String secret, String type, String object) {
        long time = Instant.now().getEpochSecond();
        String body = """
     {"id": "evt_%s", "type": "%s", "created": %d, "data": {"object": %s}}""".formatted(UUID.randomUUID(), type, time, object);
        String signature = new HmacUtils(HmacAlgorithms.HMAC_SHA_256, secret).hmacHex(time + "." + body);
        return AnonymousClient.post(
                starter + "/webhooks/stripe/" + tenant,
                "application/json",
                body,
                "Stripe-Signature",
                "t=" + time + ",v1=" + signature);
    }
}
