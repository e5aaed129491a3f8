package dev.tickler.starter.deadletters;

import dev.tickler.platform.BackgroundJob;
import dev.tickler.starter.temporal.ParallelDelivery;
import dev.tickler.starter.temporal.WorkflowGateway;
import dev.tickler.store.OutboxMessage;
import dev.tickler.store.PendingDecisions;
import dev.tickler.store.ReminderRepository;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * Signals each waiting decision in its turn. The order stays in the store until a worker has carried it out. Several
 * starters can do this at once.
 */
@Component
class DecisionDispatcher extends BackgroundJob {
    private static final Duration IDLE_POLL = Duration.ofMillis(200);

    /** A signal is lost if its workflow is terminated before a worker handles it. */
    private static final Duration SIGNAL_AGAIN_AFTER = Duration.ofHours(1);

    private final PendingDecisions decisions;
    private final ReminderRepository reminders;
    private final WorkflowGateway workflows;
    private final InstantSource clock;

    DecisionDispatcher(
            PendingDecisions decisions, ReminderRepository reminders, WorkflowGateway workflows, InstantSource clock) {
        super("signal decisions to their dead letters");
        this.decisions = decisions;
        this.reminders = reminders;
        this.workflows = workflows;
        this.clock = clock;
    }

    @Override
    protected Duration round() {
        List<PendingDecisions.Order> orders = decisions.lease(ParallelDelivery.SIZE, ParallelDelivery.LEASE);
        if (!orders.isEmpty()) {
            ParallelDelivery.of(orders, this::signal)
                    .conclude(signalled -> decisions.postpone(signalled, SIGNAL_AGAIN_AFTER), decisions::release);
        }
        return orders.size() == ParallelDelivery.SIZE ? Duration.ZERO : IDLE_POLL;
    }

    private void signal(PendingDecisions.Order order) {
        reminders
                .find(order.reminder())
                .filter(order::stillConcerns)
                .ifPresentOrElse(
                        reminder -> workflows.decide(OutboxMessage.deadLetter(reminder, clock.instant()), order),
                        () -> decisions.removeIfObsolete(order.reminder()));
    }
}
