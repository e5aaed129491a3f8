package dev.tickler.activities;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The worker's metrics. Their labels are channels and reason codes, never anything about a person. */
@Component
public final class WorkerMetrics {
    private static final Logger log = LoggerFactory.getLogger(WorkerMetrics.class);

    private final MeterRegistry registry;
    private final InstantSource clock;
    private final Map<Channel, Timer> lateness = new EnumMap<>(Channel.class);
    private final Counter mirrorFailures;

    public WorkerMetrics(MeterRegistry registry, InstantSource clock) {
        this.registry = registry;
        this.clock = clock;
        for (Channel channel : Channel.values()) {
            lateness.put(channel, registry.timer("tickler.reminder.lateness", "channel", channel.toString()));
        }
        mirrorFailures = registry.counter("tickler.mirror.failures");
        Stream.of("listed", "sqs").forEach(this::deadLetterDelay);
    }

    public void firstAttempt(Reminder reminder) {
        requireNonNull(lateness.get(reminder.key().channel()))
                .record(Duration.between(
                        reminder.plan().dueAt(), reminder.attempts().getFirst().startedAt()));
    }

    public void attempted(Channel channel, Outcome outcome) {
        String name = switch (outcome) {
            case Outcome.Accepted accepted -> "accepted";
            case Outcome.NotSent notSent -> "not-sent";
            case Outcome.Refused refused -> "refused";
            case Outcome.OptedOut optedOut -> "opted-out";
            case Outcome.ProviderTrouble trouble -> "provider-trouble";
            case Outcome.NotBegun notBegun -> "not-begun";
            case Outcome.Unknown unknown -> "unknown";
        };
        registry.counter("tickler.attempts", "channel", channel.toString(), "outcome", name)
                .increment();
    }

    /** Call this after the commit, which is when an operator can list the dead letter. */
    public void deadLettered(Reminder reminder) {
        deadLetterDelay("listed").record(since(reminder.failure().failedAt()));
        log.warn("Dead letter {}: {}", reminder.id(), reminder.failure().reason());
    }

    public void mirrored(DeadLetter letter) {
        deadLetterDelay("sqs").record(since(letter.failedAt()));
    }

    public void mirrorFailed() {
        mirrorFailures.increment();
    }

    public void watchCircuit(Channel channel, BooleanSupplier open) {
        Gauge.builder("tickler.circuit.open", () -> open.getAsBoolean() ? 1 : 0)
                .tag("channel", channel.toString())
                .register(registry);
    }

    private Timer deadLetterDelay(String stage) {
        return registry.timer("tickler.dead.letter.delay", "stage", stage);
    }

    private Duration since(Instant instant) {
        return Duration.between(instant, clock.instant());
    }
}
