package dev.tickler.starter.deadletters;

import dev.tickler.boot.Loop;
import dev.tickler.starter.temporal.Workflows;
import dev.tickler.store.Nudge;
import dev.tickler.store.Orders;
import dev.tickler.store.Store;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.springframework.stereotype.Component;

/** Signals the decisions that were made in bulk, each in its turn. Several starters can do so at once. */
@Component
class Dispatch extends Loop {
    private static final int AT_ONCE = 32;
    private static final Duration LEASE = Duration.ofSeconds(20);
    private static final Duration IDLE_POLL = Duration.ofMillis(200);

    private final Store store;
    private final Workflows workflows;
    private final InstantSource clock;

    Dispatch(Store store, Workflows workflows, InstantSource clock) {
        super("signal bulk decisions to their dead letters");
        this.store = store;
        this.workflows = workflows;
        this.clock = clock;
    }

    @Override
    protected Duration round() {
        List<Orders.Order> orders = store.orders().lease(AT_ONCE, LEASE);
        if (orders.isEmpty()) {
            return IDLE_POLL;
        }
        Map<Orders.Order, RuntimeException> failures = new ConcurrentHashMap<>();
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            orders.forEach(order -> threads.execute(() -> {
                try {
                    signal(order);
                } catch (RuntimeException e) {
                    failures.put(order, e);
                }
            }));
        }
        store.orders()
                .remove(orders.stream()
                        .filter(order -> !failures.containsKey(order))
                        .toList());
        if (failures.isEmpty()) {
            return orders.size() == AT_ONCE ? Duration.ZERO : IDLE_POLL;
        }
        store.orders().release(failures.keySet());
        throw failures.values().iterator().next();
    }

    private void signal(Orders.Order order) {
        store.reminders()
                .find(order.reminder())
                .filter(order::stillConcerns)
                .ifPresent(reminder ->
                        workflows.decide(Nudge.deadLetter(reminder, clock.instant()), order.decision(), order.actor()));
    }
}
