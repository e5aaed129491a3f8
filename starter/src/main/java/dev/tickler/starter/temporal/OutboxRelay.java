package dev.tickler.starter.temporal;

import static java.util.stream.Collectors.groupingBy;

import dev.tickler.platform.BackgroundJob;
import dev.tickler.starter.intake.IntakeService;
import dev.tickler.store.Outbox;
import dev.tickler.store.OutboxMessage;
import dev.tickler.store.PendingDecisions;
import dev.tickler.store.ReminderRepository;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Delivers to Temporal what was saved for it: outbox messages, the most urgent first, and operators' decisions on dead
 * letters, at the rate that they chose. It runs on every starter, and each leases the rows that it delivers.
 */
@Component
class OutboxRelay extends BackgroundJob {
    private static final int BATCH_SIZE = 32;
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
    private static final Duration RETRY_DELAY = Duration.ofSeconds(2);

    /** Longer than any call to Temporal may take. */
    private static final Duration LEASE_TIME = Duration.ofSeconds(20);

    /** During an import, this still leaves the workers enough time to prepare a burst of sends. */
    private static final Duration IMPORT_HORIZON = Duration.ofMinutes(30);

    /** A decision is signalled until a worker carries it out, because a terminated workflow loses its signals. */
    private static final Duration SIGNAL_AGAIN_AFTER = Duration.ofHours(1);

    private final Outbox outbox;
    private final PendingDecisions decisions;
    private final ReminderRepository reminders;
    private final IntakeService intake;
    private final WorkflowGateway workflows;
    private final Timer deadLetterDelay;
    private final InstantSource clock;
    private @Nullable OutboxMessage lastDelivered;

    OutboxRelay(
            Outbox outbox,
            PendingDecisions decisions,
            ReminderRepository reminders,
            IntakeService intake,
            WorkflowGateway workflows,
            MeterRegistry metrics,
            InstantSource clock) {
        super("reach Temporal with the outbox");
        this.outbox = outbox;
        this.decisions = decisions;
        this.reminders = reminders;
        this.intake = intake;
        this.workflows = workflows;
        this.deadLetterDelay = metrics.timer("tickler.dead.letter.delay", "stage", "workflow");
        this.clock = clock;
    }

    @Override
    protected Duration round() {
        List<Outbox.Entry> entries = outbox.lease(horizon(), BATCH_SIZE, LEASE_TIME);
        List<PendingDecisions.Order> dueDecisions = decisions.lease(BATCH_SIZE, LEASE_TIME);
        if (entries.isEmpty() && dueDecisions.isEmpty()) {
            workflows.connectOnce();
            return POLL_INTERVAL;
        }
        Map<Object, RuntimeException> failures = new ConcurrentHashMap<>();
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            entries.forEach(entry -> threads.execute(() -> attempt(entry, this::deliver, failures)));
            dueDecisions.forEach(decision -> threads.execute(() -> attempt(decision, this::signal, failures)));
        }
        finish(entries, failures.keySet(), outbox::remove, failed -> outbox.release(failed, RETRY_DELAY));
        finish(
                dueDecisions,
                failures.keySet(),
                signalled -> decisions.postpone(signalled, SIGNAL_AGAIN_AFTER),
                failed -> decisions.release(failed, RETRY_DELAY));
        if (!failures.isEmpty()) {
            throw failures.values().iterator().next();
        }
        if (entries.size() == BATCH_SIZE) {
            lastDelivered = entries.getFirst().outboxMessage();
        }
        return Duration.ZERO;
    }

    /** How far ahead to look. Messages go only as fast as the workers handle them, and distant ones wait for an import. */
    private Instant horizon() {
        // In Temporal's queue an urgent message cannot overtake the others. What is due meanwhile, the backlog sends.
        if (lastDelivered != null && workflows.isWaitingForAWorker(lastDelivered)) {
            return Instant.EPOCH;
        }
        lastDelivered = null;
        return intake.isImporting() ? clock.instant().plus(IMPORT_HORIZON) : Instant.ofEpochMilli(Long.MAX_VALUE);
    }

    private void deliver(Outbox.Entry entry) {
        workflows.deliver(entry.outboxMessage());
        if (entry.outboxMessage().kind() == OutboxMessage.Kind.DEAD_LETTER_OPENED) {
            deadLetterDelay.record(Duration.between(entry.createdAt(), clock.instant()));
        }
    }

    private void signal(PendingDecisions.Order decision) {
        reminders
                .find(decision.reminder())
                .filter(decision::stillConcerns)
                .ifPresentOrElse(
                        reminder -> workflows.decide(OutboxMessage.deadLetter(reminder, clock.instant()), decision),
                        () -> decisions.removeIfObsolete(decision.reminder()));
    }

    private static <T> void attempt(T row, Consumer<T> delivery, Map<Object, RuntimeException> failures) {
        try {
            delivery.accept(row);
        } catch (RuntimeException e) {
            failures.put(row, e);
        }
    }

    private static <T> void finish(
            List<T> rows, Set<Object> failed, Consumer<List<T>> ifDelivered, Consumer<List<T>> ifFailed) {
        rows.stream()
                .collect(groupingBy(failed::contains))
                .forEach((hasFailed, group) -> (hasFailed ? ifFailed : ifDelivered).accept(group));
    }
}
