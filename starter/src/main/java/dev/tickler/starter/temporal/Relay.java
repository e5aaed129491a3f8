package dev.tickler.starter.temporal;

import dev.tickler.platform.Loop;
import dev.tickler.starter.intake.Intake;
import dev.tickler.store.Nudge;
import dev.tickler.store.Outbox;
import dev.tickler.store.Store;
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
class Relay extends Loop {
    private static final Duration IDLE_POLL = Duration.ofMillis(50);
    private static final Duration AFTER_FAILURE = Duration.ofSeconds(2);

    /** What is needed this soon goes at once. The rest goes only as fast as the workers take it up. */
    private static final Duration PRESSING = Duration.ofSeconds(30);

    /** Time enough to arm a burst. */
    private static final Duration SOON = Duration.ofMinutes(30);

    private final Intake intake;
    private final Outbox outbox;
    private final Workflows workflows;
    private final Timer deadLetterDelay;
    private final InstantSource clock;

    private @Nullable Nudge lastDelivered;

    Relay(Store store, Intake intake, Workflows workflows, MeterRegistry meters, InstantSource clock) {
        super("reach Temporal with the outbox");
        this.intake = intake;
        this.outbox = store.outbox();
        this.workflows = workflows;
        this.deadLetterDelay = meters.timer("tickler.dead.letter.delay", "stage", "workflow");
        this.clock = clock;
    }

    @Override
    protected Duration round() {
        List<Outbox.Entry> entries = outbox.lease(horizon(), Handover.SIZE, Handover.LEASE);
        if (entries.isEmpty()) {
            return IDLE_POLL;
        }
        Handover.of(entries, this::deliver).conclude(outbox::remove, failed -> outbox.release(failed, AFTER_FAILURE));
        lastDelivered = entries.size() == Handover.SIZE ? entries.getFirst().nudge() : lastDelivered;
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
        workflows.deliver(entry.nudge());
        if (entry.nudge().kind() == Nudge.Kind.DEAD_LETTER_OPENED) {
            deadLetterDelay.record(Duration.between(entry.createdAt(), clock.instant()));
        }
    }
}
