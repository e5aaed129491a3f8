package dev.tickler.activities.sending;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.tickler.activities.sending.MessageDrafter.Draft;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.DueReminderQuery;
import dev.tickler.store.DueReminderQuery.DueReminder;
import dev.tickler.workflows.backlog.BacklogActivities;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/**
 * One run of the backlog activity. It lists what is due, and keeps enough sends waiting for a permit that the provider is
 * never idle. It lists again every so often, to see what has fallen due since and what other workers have sent.
 */
final class BacklogRun {
    private static final Logger log = LoggerFactory.getLogger(BacklogRun.class);

    /** Tenants take turns among the earliest this many. */
    private static final int MAX_LISTED = 100_000;

    private static final int MAX_WAITING_SENDS = 5000;
    private static final int BATCH_SIZE = 100;
    private static final Duration PERMIT_TIMEOUT = Duration.ofMinutes(1);
    private static final Duration MIN_LIST_INTERVAL = Duration.ofMillis(50);

    /** A long list is read less often, so that listing takes at most about a twentieth of the time. */
    private static final int LIST_INTERVAL_FACTOR = 20;

    private final Channel channel;
    private final ReminderSender sender;
    private final BacklogFinder finder;
    private final DueReminderQuery query;
    private final BurstMode burstMode;
    private final InstantSource clock;
    private final Set<ReminderId> started = ConcurrentHashMap.newKeySet();
    private final AtomicInteger accepted = new AtomicInteger();
    private final Map<String, String> logContext = requireNonNullElse(MDC.getCopyOfContextMap(), Map.of());

    /** Each worker goes through reminders of the same time in another order, so that they seldom claim the same one. */
    private final int shuffleKey = ThreadLocalRandom.current().nextInt();

    BacklogRun(
            Channel channel,
            ReminderSender sender,
            BacklogFinder finder,
            DueReminderQuery query,
            BurstMode burstMode,
            InstantSource clock) {
        this.channel = channel;
        this.sender = sender;
        this.finder = finder;
        this.query = query;
        this.burstMode = burstMode;
        this.clock = clock;
    }

    /** Returns how many reminders the provider accepted. */
    int sendAll() {
        Instant endBy = clock.instant().plus(BacklogActivities.MAX_DURATION);
        try (ExecutorService sends = Executors.newVirtualThreadPerTaskExecutor()) {
            while (!sender.isStopped() && clock.instant().isBefore(endBy)) {
                long start = System.nanoTime();
                List<DueReminder> due = finder.find(channel, MAX_LISTED);
                long listAgainAt = start
                        + Math.max(MIN_LIST_INTERVAL.toNanos(), LIST_INTERVAL_FACTOR * (System.nanoTime() - start));
                if (due.isEmpty() && started.isEmpty()) {
                    break;
                }
                sendUntil(listAgainAt, due, sends);
            }
        }
        return accepted.get();
    }

    private void sendUntil(long listAgainAt, List<DueReminder> due, ExecutorService sends) {
        Map<String, List<DueReminder>> byTenant = due.stream()
                .sorted(comparing(DueReminder::sendAt)
                        .thenComparingInt(reminder -> reminder.id().hashCode() ^ shuffleKey))
                .collect(groupingBy(DueReminder::tenantId, LinkedHashMap::new, toList()));
        TenantQueue<DueReminder> queue = new TenantQueue<>();
        int sendable = 0;
        do {
            sendable += releaseTenants(byTenant, queue, sends);
            updateBurstMode(sendable);
            List<DueReminder> batch = new ArrayList<>();
            while (!queue.isEmpty() && batch.size() < Math.min(BATCH_SIZE, MAX_WAITING_SENDS - started.size())) {
                Optional.of(queue.remove()).filter(this::isFree).ifPresent(batch::add);
            }
            if (batch.isEmpty()) {
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            } else {
                start(batch, sends);
            }
        } while (System.nanoTime() - listAgainAt < 0 && !sender.isStopped());
    }

    /**
     * Moves the reminders of each tenant whose circuit is closed to the queue, and returns their number. For the other
     * tenants it sends a probe when one is due.
     */
    private int releaseTenants(
            Map<String, List<DueReminder>> byTenant, TenantQueue<DueReminder> queue, ExecutorService sends) {
        int released = 0;
        for (var tenants = byTenant.entrySet().iterator(); tenants.hasNext(); ) {
            Map.Entry<String, List<DueReminder>> tenant = tenants.next();
            ProviderCircuitBreaker breaker = sender.breakerOf(tenant.getKey());
            List<DueReminder> reminders = tenant.getValue();
            if (!breaker.isOpen()) {
                reminders.forEach(reminder -> queue.add(reminder.tenantId(), reminder));
                released += reminders.size();
                tenants.remove();
            } else if (breaker.isProbeDue()) {
                // A random one, so that a reminder which always fails cannot keep the circuit open.
                DueReminder probe = reminders.get(ThreadLocalRandom.current().nextInt(reminders.size()));
                start(Stream.of(probe).filter(this::isFree).toList(), sends);
            }
        }
        return released;
    }

    private void updateBurstMode(int sendable) {
        if (sendable >= BacklogFinder.BURST_SIZE && !sender.isRateLimited()) {
            burstMode.begin(channel);
        } else if (sendable < BacklogFinder.BURST_SIZE && !sender.hasDueSends()) {
            burstMode.end(channel);
        }
    }

    private boolean isFree(DueReminder reminder) {
        return !started.contains(reminder.id()) && !sender.isSending(reminder.id());
    }

    private void start(List<DueReminder> batch, ExecutorService sends) {
        List<Reminder> scheduled = query.load(batch).stream()
                .filter(reminder -> reminder.is(ReminderState.SCHEDULED))
                .toList();
        for (Draft draft : sender.draftBacklog(scheduled)) {
            started.add(draft.reminder().id());
            sends.execute(() -> send(draft));
        }
    }

    private void send(Draft draft) {
        ReminderId id = draft.reminder().id();
        MDC.setContextMap(logContext);
        MDC.put(ReminderSenders.LOG_FIELD, id.idempotencyKey());
        try {
            if (sender.send(draft, draft.at().plus(PERMIT_TIMEOUT)).isWithProvider()) {
                accepted.incrementAndGet();
            }
        } catch (RuntimeException e) {
            log.warn(
                    "{} could not be sent, and will be tried again: {}",
                    id.idempotencyKey(),
                    e.getClass().getName());
        } finally {
            started.remove(id);
        }
    }
}
