package dev.tickler.simulator;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** A message that Twilio has accepted. It has a failure if it bounces. */
record Sms(String sid, SmsRequest request, @Nullable TwilioError failure) {
    /** The number that every Messaging Service picks. */
    private static final String POOL_NUMBER = "+12025550100";

    private static final int QUEUE_OVERFLOW = 30001;

    private static final DateTimeFormatter RFC_2822 = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss Z", Locale.US)
            .withZone(ZoneOffset.UTC);

    String from() {
        return request.from().isEmpty() ? POOL_NUMBER : request.from();
    }

    String finalStatus() {
        if (failure == null) {
            return "delivered";
        }
        return failure.code() == QUEUE_OVERFLOW ? "failed" : "undelivered";
    }

    /** As the 201 shows it: not yet sent, and with no sender if a Messaging Service has yet to pick one. */
    ObjectNode asCreated(Instant acceptedAt) {
        String date = RFC_2822.format(acceptedAt);
        String path = SimulatedTwilio.ACCOUNT_PATH + "/Messages/" + sid;
        boolean viaService = !request.service().isEmpty();
        return SimulatorJson.object()
                .put("sid", sid)
                .put("account_sid", Simulator.TWILIO_ACCOUNT_SID)
                .put("messaging_service_sid", viaService ? request.service() : null)
                .put("api_version", "2010-04-01")
                .put("direction", "outbound-api")
                .put("to", request.to())
                .put("from", request.from().isEmpty() ? null : request.from())
                .put("body", request.body())
                .put("status", viaService ? "accepted" : "queued")
                .put("num_segments", viaService ? "0" : segments())
                .put("num_media", "0")
                .put("date_created", date)
                .put("date_updated", date)
                .putNull("date_sent")
                .putNull("error_code")
                .putNull("error_message")
                .putNull("price")
                .put("price_unit", "USD")
                .put("uri", path + ".json")
                .putPOJO("subresource_uris", Map.of("media", path + "/Media.json"));
    }

    ObjectNode asListed(Instant acceptedAt) {
        ObjectNode json = asCreated(acceptedAt)
                .put("from", from())
                .put("status", finalStatus())
                .put("num_segments", segments())
                .put("date_sent", RFC_2822.format(acceptedAt));
        return failure == null ? json : json.put("error_code", failure.code()).put("error_message", failure.message());
    }

    /** An estimate, which treats ASCII as the GSM-7 alphabet. */
    private String segments() {
        boolean narrow = request.body().chars().allMatch(c -> c < 128);
        int length = request.body().length();
        return Integer.toString(length <= (narrow ? 160 : 70) ? 1 : Math.ceilDiv(length, narrow ? 153 : 67));
    }
}
