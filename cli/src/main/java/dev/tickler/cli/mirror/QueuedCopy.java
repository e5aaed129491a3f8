package dev.tickler.cli.mirror;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.intake.fields.ValueParsers;
import java.time.Instant;
import java.util.Optional;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;
import tools.jackson.databind.JsonNode;

/** A message that has the form of a dead letter's copy. */
record QueuedCopy(String messageId, ReminderId reminderId, Instant failedAt, Instant sentAt) {
    static Optional<QueuedCopy> parse(Message message) {
        try {
            JsonNode body = JsonInput.parse(message.body().getBytes(UTF_8));
            Instant failedAt = ValueParsers.instant(body.path("failedAt").stringValue(""));
            Instant sentAt = Instant.ofEpochMilli(Long.parseLong(
                    requireNonNull(message.attributes().get(MessageSystemAttributeName.SENT_TIMESTAMP))));
            return ReminderId.fromKey(body.path("idempotencyKey").stringValue(""))
                    .map(id -> new QueuedCopy(message.messageId(), id, failedAt, sentAt));
        } catch (InvalidValueException e) {
            return Optional.empty();
        }
    }
}
