package dev.tickler.starter.queue;

import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.starter.intake.IntakeService;
import dev.tickler.store.Store;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** Takes in contract events from the queue in TICKLER_SQS_EVENTS_URL, if that is set. */
@Component
class EventsQueue implements SmartLifecycle {
    private static final Duration VISIBILITY = Duration.ofSeconds(30);
    private static final int LONGEST_WAIT_SECONDS = 20;
    private static final int DEFAULT_RECEIVERS = 4;

    /** Each may use two of the client's 50 connections. */
    private static final int MAX_RECEIVERS = 25;

    private final @Nullable QueueReader inbox;
    private final List<QueueConsumer> receivers;

    EventsQueue(Settings settings, IntakeService intake, Store store, MeterRegistry metrics) {
        int count = settings.count("TICKLER_SQS_RECEIVERS", MAX_RECEIVERS).orElse(DEFAULT_RECEIVERS);
        int waitSeconds =
                settings.count("TICKLER_SQS_WAIT_SECONDS", LONGEST_WAIT_SECONDS).orElse(LONGEST_WAIT_SECONDS);
        Optional<QueueReader> named = SqsQueue.named("TICKLER_SQS_EVENTS_URL", settings)
                .map(queue -> new QueueReader(queue, waitSeconds, VISIBILITY));
        inbox = named.orElse(null);
        receivers = named.stream()
                .flatMap(from -> Stream.generate(() -> new QueueConsumer(from, intake, store, metrics))
                        .limit(count))
                .toList();
    }

    @Override
    public void start() {
        receivers.forEach(QueueConsumer::start);
    }

    @Override
    public void stop() {
        if (inbox != null) {
            inbox.stopPolling();
            receivers.forEach(QueueConsumer::stop);
            inbox.close();
        }
    }

    @Override
    public boolean isRunning() {
        return receivers.stream().anyMatch(QueueConsumer::isRunning);
    }
}
