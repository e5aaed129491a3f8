package dev.tickler.starter.deadletters;

import dev.tickler.platform.Loop;
import dev.tickler.starter.temporal.Handover;
import dev.tickler.starter.temporal.Workflows;
import dev.tickler.store.Nudge;
import dev.tickler.store.Orders;
import dev.tickler.store.Store;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import org.springframework.stereotype.Component;

/**
 * Signals each waiting decision in its turn. The order stays in the store until a worker has carried it out. Several
 * starters can do this at once.
 */
@Component
class Dispatch extends Loop {
    private static final Duration IDLE_POLL = Duration.ofMillis(200);

    /** A signal is lost if its workflow is terminated before a worker handles it. */
    private static final Duration SIGNAL_AGAIN_AFTER = Duration.ofHours(1);

    private final Store store;
    private final Workflows workflows;
    private final InstantSource clock;

    Dispatch(Store store, Workflows workflows, InstantSource clock) {
        super("signal decisions to their dead letters");
        this.store = store;
        this.workflows = workflows;
        this.clock = clock;
    }

    @Override
    protected Duration round() {
        List<Orders.Order> orders = store.orders().lease(Handover.SIZE, Handover.LEASE);
        if (!orders.isEmpty()) {
            Handover.of(orders, this::signal)
                    .conclude(
                            signalled -> store.orders().postpone(signalled, SIGNAL_AGAIN_AFTER),
                            store.orders()::release);
        }
        return orders.size() == Handover.SIZE ? Duration.ZERO : IDLE_POLL;
    }

    private void signal(Orders.Order order) {
        store.reminders()
                .find(order.reminder())
                .filter(order::stillConcerns)
                .ifPresentOrElse(
                        reminder -> workflows.decide(Nudge.deadLetter(reminder, clock.instant()), order),
                        () -> store.orders().removeIfObsolete(order.reminder()));
    }
}
