package dev.tickler.cli.mirror;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.intake.fields.BadValue;
import dev.tickler.intake.fields.Json;
import dev.tickler.intake.fields.Values;
import java.time.Instant;
import java.util.Optional;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;
import tools.jackson.databind.JsonNode;

/** A message that has the form of a dead letter's copy. */
record Copy(String messageId, ReminderId of, Instant failedAt, Instant sentAt) {
    static Optional<Copy> in(Message message) {
        try {
            JsonNode body = Json.parse(message.body().getBytes(UTF_8));
            Instant failedAt = Values.instant(body.path("failedAt").stringValue(""));
            Instant sentAt = Instant.ofEpochMilli(Long.parseLong(
                    requireNonNull(message.attributes().get(MessageSystemAttributeName.SENT_TIMESTAMP))));
            return ReminderId.fromKey(body.path("idempotencyKey").stringValue(""))
                    .map(id -> new Copy(message.messageId(), id, failedAt, sentAt));
        } catch (BadValue e) {
            return Optional.empty();
        }
    }
}
