package dev.tickler.platform.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.intake.fields.JsonInput;
import java.time.Duration;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;

/**
 * The attributes of an SQS queue that Tickler uses.
 *
 * @param retention null if it deletes nothing, like ElasticMQ
 * @param deadLetterQueue the name of the queue in its redrive policy, if it has one
 * @param messages about how many it holds, hidden ones included
 */
public record QueueAttributes(
        String name,
        @Nullable Duration retention,
        Duration visibility,
        @Nullable String deadLetterQueue,
        int messages) {
    static QueueAttributes of(String name, Map<QueueAttributeName, String> attributes) {
        ToIntFunction<QueueAttributeName> number = key -> Integer.parseInt(attributes.getOrDefault(key, "0"));
        int retention = number.applyAsInt(QueueAttributeName.MESSAGE_RETENTION_PERIOD);
        String policy = attributes.getOrDefault(QueueAttributeName.REDRIVE_POLICY, "");
        return new QueueAttributes(
                name,
                retention == 0 ? null : Duration.ofSeconds(retention),
                Duration.ofSeconds(number.applyAsInt(QueueAttributeName.VISIBILITY_TIMEOUT)),
                policy.isEmpty() ? null : targetOf(policy),
                number.applyAsInt(QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES)
                        + number.applyAsInt(QueueAttributeName.APPROXIMATE_NUMBER_OF_MESSAGES_NOT_VISIBLE));
    }

    public boolean isFifo() {
        return name.endsWith(".fifo");
    }

    private static String targetOf(String redrivePolicy) {
        String arn = JsonInput.parse(redrivePolicy.getBytes(UTF_8))
                .path("deadLetterTargetArn")
                .asString("");
        return arn.substring(arn.lastIndexOf(':') + 1);
    }
}
