package dev.tickler.platform.sqs;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.Max;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The {@code TICKLER_SQS_} settings.
 *
 * @param receivers how many threads of a starter read the events queue
 * @param waitSeconds the length of their long polls
 */
@ConfigurationProperties("tickler.sqs")
public record SqsProperties(
        @Nullable URI dlqUrl,
        @Nullable URI eventsUrl,
        @DefaultValue("4") @Max(25) int receivers,
        @DefaultValue("20") @Max(20) int waitSeconds) {
    public Optional<SqsQueue> openDeadLetterQueue() {
        return open("TICKLER_SQS_DLQ_URL", dlqUrl);
    }

    public Optional<SqsQueue> openEventsQueue() {
        return open("TICKLER_SQS_EVENTS_URL", eventsUrl);
    }

    private static Optional<SqsQueue> open(String setting, @Nullable URI url) {
        if (url != null && url.getPath().isEmpty()) {
            throw new InvalidSettingException(setting + " must be a queue's URL, which ends in its account and name.");
        }
        return Optional.ofNullable(url).map(SqsQueue::at);
    }
}
