package dev.tickler.starter.queue;

import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.starter.intake.IntakeService;
import dev.tickler.store.Database;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.ApplicationEventPublisherAware;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Takes in contract events from the queue in TICKLER_SQS_EVENTS_URL, if that is set. */
@Component
class EventsQueue implements SmartLifecycle, ApplicationEventPublisherAware {
    private static final Duration VISIBILITY_TIMEOUT = Duration.ofSeconds(30);

    private final @Nullable QueueReader reader;
    private final List<QueueConsumer> consumers;

    EventsQueue(SqsProperties sqs, IntakeService intake, Database database, MeterRegistry metrics) {
        Optional<QueueReader> named =
                sqs.openEventsQueue().map(queue -> new QueueReader(queue, sqs.waitSeconds(), VISIBILITY_TIMEOUT));
        reader = named.orElse(null);
        consumers = named.stream()
                .flatMap(from -> Stream.generate(() -> new QueueConsumer(from, intake, database, metrics))
                        .limit(sqs.receivers()))
                .toList();
    }

    /** The consumers are not beans, so Spring does not call them itself. */
    @Override
    public void setApplicationEventPublisher(ApplicationEventPublisher publisher) {
        consumers.forEach(consumer -> consumer.setApplicationEventPublisher(publisher));
    }

    @Override
    public void start() {
        consumers.forEach(QueueConsumer::start);
    }

    @Override
    public void stop() {
        if (reader != null) {
            reader.stopPolling();
            consumers.forEach(QueueConsumer::stop);
            reader.close();
        }
    }

    @Override
    public boolean isRunning() {
        return consumers.stream().anyMatch(QueueConsumer::isRunning);
    }
}
