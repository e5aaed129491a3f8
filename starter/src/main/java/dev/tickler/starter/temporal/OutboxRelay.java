package dev.tickler.starter.temporal;

import dev.tickler.platform.BackgroundJob;
import dev.tickler.starter.intake.IntakeService;
import dev.tickler.store.Outbox;
import dev.tickler.store.OutboxMessage;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Carries the outbox to Temporal, the most urgent first. Several starters can do so at once. */
@Component
class OutboxRelay extends BackgroundJob {
    private static final Duration IDLE_POLL = Duration.ofMillis(50);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(2);

    /** What is needed this soon goes at once. The rest goes only as fast as the workers take it up. */
    private static final Duration PRESSING = Duration.ofSeconds(30);

    /** Time enough to arm a burst. */
    private static final Duration SOON = Duration.ofMinutes(30);

    private final IntakeService intake;
    private final Outbox outbox;
    private final WorkflowGateway workflows;
    private final Timer deadLetterDelay;
    private final InstantSource clock;

    private @Nullable OutboxMessage lastDelivered;

    OutboxRelay(
            Outbox outbox,
            IntakeService intake,
            WorkflowGateway workflows,
            MeterRegistry metrics,
            InstantSource clock) {
        super("reach Temporal with the outbox");
        this.intake = intake;
        this.outbox = outbox;
        this.workflows = workflows;
        this.deadLetterDelay = metrics.timer("tickler.dead.letter.delay", "stage", "workflow");
        this.clock = clock;
    }

    @Override
    protected Duration round() {
        List<Outbox.Entry> entries = outbox.lease(horizon(), ParallelDelivery.SIZE, ParallelDelivery.LEASE);
        if (entries.isEmpty()) {
            return IDLE_POLL;
        }
        ParallelDelivery.of(entries, this::deliver)
                .conclude(outbox::remove, failed -> outbox.release(failed, AFTER_FAILURE));
        lastDelivered =
                entries.size() == ParallelDelivery.SIZE ? entries.getFirst().outboxMessage() : lastDelivered;
        return Duration.ZERO;
    }

    /** How far ahead to look. What is not needed yet makes way for whatever somebody is waiting for. */
    private Instant horizon() {
        // An import must not fill Temporal's queue, where an urgent reminder could not overtake it.
        if (lastDelivered != null && workflows.awaitsAWorker(lastDelivered)) {
            return clock.instant().plus(PRESSING);
        }
        lastDelivered = null;
        return intake.isImporting() ? clock.instant().plus(SOON) : Instant.ofEpochMilli(Long.MAX_VALUE);
    }

    private void deliver(Outbox.Entry entry) {
        workflows.deliver(entry.outboxMessage());
        if (entry.outboxMessage().kind() == OutboxMessage.Kind.DEAD_LETTER_OPENED) {
            deadLetterDelay.record(Duration.between(entry.createdAt(), clock.instant()));
        }
    }
}
