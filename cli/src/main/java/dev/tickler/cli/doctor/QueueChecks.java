package dev.tickler.cli.doctor;

import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.QueueAttributes;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import software.amazon.awssdk.core.exception.SdkException;

/** Reads the queues' attributes for {@link QueueRules}. It receives no message. */
final class QueueChecks {
    private QueueChecks() {}

    static List<CheckResult> mirror(Settings settings) {
        return run(
                QueueRules.MIRROR,
                "TICKLER_SQS_DLQ_URL",
                settings.bind(SqsProperties.class).openDeadLetterQueue(),
                queue -> QueueRules.mirror(queue.attributes()));
    }

    static List<CheckResult> events(Settings settings) {
        return run(
                QueueRules.EVENTS,
                "TICKLER_SQS_EVENTS_URL",
                settings.bind(SqsProperties.class).openEventsQueue(),
                queue -> {
                    QueueAttributes events = queue.attributes();
                    return QueueRules.events(
                            events,
                            Optional.ofNullable(events.deadLetterQueue())
                                    .map(name -> queue.sibling(name).attributes())
                                    .orElse(null));
                });
    }

    private static List<CheckResult> run(
            String name, String setting, Optional<SqsQueue> named, Function<SqsQueue, List<CheckResult>> rules) {
        if (named.isEmpty()) {
            return List.of(CheckResult.skipped(name, setting + " is not set here."));
        }
        try (SqsQueue queue = named.get()) {
            return rules.apply(queue);
        } catch (SdkException e) {
            return List.of(CheckResult.failed(
                    name,
                    named.get().url() + ", or its dead-letter queue, cannot be read: " + e.getMessage(),
                    "Check " + setting + ", and that the AWS credentials allow sqs:GetQueueAttributes."));
        }
    }
}
