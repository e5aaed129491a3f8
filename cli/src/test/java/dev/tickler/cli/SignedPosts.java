package dev.tickler.cli;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.client.Api;
import dev.tickler.domain.receipt.TwilioWords;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** Posts to the webhooks as the providers would, for what the simulator does not send by itself. */
record SignedPosts(Installed tickler) {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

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

    int sendGrid(Object... events) {
        String body = Api.JSON.writeValueAsString(events);
        return sendGrid(body, Simulator.signAsSendGrid("1" + body));
    }

    int sendGrid(String body, String signature) {
        return post(
                "/webhooks/sendgrid",
                body,
                "X-Twilio-Email-Event-Webhook-Timestamp",
                "1",
                "X-Twilio-Email-Event-Webhook-Signature",
                signature);
    }

    int twilioStatus(Call call, String status) {
        return twilio(
                TwilioWords.STATUS_PATH + "?key=" + call.key(),
                Map.of("MessageSid", call.messageId(), "MessageStatus", status, "To", call.to()),
                Simulator.TWILIO_AUTH_TOKEN);
    }

    int twilio(String path, Map<String, String> form, String token) {
        String signed = tickler.stack.url()
                + path
                + new TreeMap<>(form)
                        .entrySet().stream()
                                .map(field -> field.getKey() + field.getValue())
                                .collect(joining());
        String signature =
                Base64.getEncoder().encodeToString(new HmacUtils(HmacAlgorithms.HMAC_SHA_1, token).hmac(signed));
        String body = form.entrySet().stream()
                .map(field -> field.getKey() + "=" + Api.encode(field.getValue()))
                .collect(joining("&"));
        return post(path, body, "Content-Type", "application/x-www-form-urlencoded", "X-Twilio-Signature", signature);
    }

    private int post(String path, String body, String... headers) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(tickler.stack.url() + path))
                .headers(headers)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
    }
}
