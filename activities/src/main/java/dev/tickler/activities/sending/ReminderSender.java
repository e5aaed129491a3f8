package dev.tickler.activities.sending;

import static java.util.Objects.requireNonNull;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.sending.MessageDrafter.Draft;
import dev.tickler.activities.sending.ProviderCircuitBreaker.Permission;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.store.ReminderChange;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/**
 * Sends one channel's reminders. It claims a reminder in the ledger, calls the provider once, and records the outcome.
 * No message leaves Tickler in any other way.
 */
final class ReminderSender {
    private static final Logger log = LoggerFactory.getLogger(ReminderSender.class);

    /** A send takes its permit, claims and connects this long before it is due, so that only the POST is left. */
    private static final Duration HEAD_START = Duration.ofMillis(20);

    /** An outcome that is not recorded becomes unknown, so it is worth waiting for the database to come back. */
    private static final RetryTemplate RECORD_RETRIES = new RetryTemplate(RetryPolicy.builder()
            .includes(DataAccessException.class, TransactionException.class)
            .maxRetries(20)
            .delay(Duration.ofMillis(500))
            .build());

    private record Send(Instant at, CompletableFuture<Reminder> result) {}

    private final Channel channel;
    private final Provider provider;
    private final SendPermits permits;
    private final MessageDrafter drafter;
    private final ReminderUpdater updater;
    private final SendingRules rules;
    private final WorkerMetrics metrics;
    private final InstantSource clock;
    private final Map<String, ProviderCircuitBreaker> breakers = new ConcurrentHashMap<>();
    private final Map<ReminderId, Send> inProgress = new ConcurrentHashMap<>();

    ReminderSender(
            Channel channel,
            Provider provider,
            SendPermits permits,
            MessageDrafter drafter,
            ReminderUpdater updater,
            SendingRules rules,
            WorkerMetrics metrics,
            InstantSource clock) {
        this.channel = channel;
        this.provider = provider;
        this.permits = permits;
        this.drafter = drafter;
        this.updater = updater;
        this.rules = rules;
        this.metrics = metrics;
        this.clock = clock;
        metrics.watchCircuit(channel, () -> breakers.values().stream().anyMatch(ProviderCircuitBreaker::isOpen));
    }

    /** Writes a scheduled reminder's message for its next time. */
    Draft draft(Reminder reminder) {
        return drafter.draft(List.of(reminder), ReminderSender::nextTimeOf, provider)
                .getFirst();
    }

    /** As {@link #draft}, but a parked reminder is to go at once. */
    List<Draft> draftBacklog(List<Reminder> reminders) {
        return drafter.draft(
                reminders, reminder -> reminder.isParked() ? reminder.plan().dueAt() : nextTimeOf(reminder), provider);
    }

    /**
     * Makes at most one attempt, when the reminder is due, and returns the reminder as it is afterwards. If this worker
     * is already sending that reminder, for its workflow or for the backlog, it returns the result of that send.
     */
    Reminder send(Draft draft, Instant giveUpAt) {
        Reminder reminder = draft.reminder();
        Send own = new Send(draft.at(), new CompletableFuture<>());
        Send earliest =
                inProgress.merge(reminder.id(), own, (other, same) -> other.at().isAfter(own.at()) ? own : other);
        if (!earliest.equals(own)) {
            long timeout = Duration.between(clock.instant(), giveUpAt).toMillis();
            return earliest.result()
                    .thenApply(Optional::of)
                    .completeOnTimeout(Optional.empty(), timeout, TimeUnit.MILLISECONDS)
                    .join()
                    .orElseGet(() -> park(reminder));
        }
        try {
            own.result().complete(attempt(draft, giveUpAt));
            return own.result().join();
        } finally {
            own.result().complete(reminder);
            inProgress.remove(reminder.id(), own);
        }
    }

    boolean isSending(ReminderId id) {
        return inProgress.containsKey(id);
    }

    /** Whether a send that is due has not finished yet. */
    boolean hasDueSends() {
        Instant now = clock.instant();
        return inProgress.values().stream().anyMatch(send -> !send.at().isAfter(now));
    }

    int sendsInProgress() {
        return inProgress.size();
    }

    boolean isRateLimited() {
        return permits.isRateLimited();
    }

    ProviderCircuitBreaker breakerOf(String tenantId) {
        return breakers.computeIfAbsent(
                provider.senderOf(tenantId), sender -> new ProviderCircuitBreaker(channel, clock));
    }

    /** Nothing more is claimed after this. Calls that are in flight finish. */
    void stop() {
        permits.close();
    }

    boolean isStopped() {
        return permits.isClosed();
    }

    private Reminder attempt(Draft draft, Instant giveUpAt) {
        String tenantId = draft.reminder().key().contract().tenantId();
        // With a rate limit, do not take the permit early: its time slot would expire unused.
        if (!permits.acquire(tenantId, isRateLimited() ? draft.at() : draft.at().minus(HEAD_START), giveUpAt)) {
            return park(draft.reminder());
        }
        ProviderCircuitBreaker breaker = breakerOf(tenantId);
        Permission permission = breaker.acquire();
        ReminderChange claim;
        Outcome outcome = null;
        try {
            claim = claim(draft, permission);
            if (claim.entered(ReminderState.SENDING)) {
                outcome = breaker.record(
                        permission, call(draft, claim.after()), claim.after().attemptCount() == 1);
            }
        } finally {
            if (outcome == null) {
                breaker.release(permission);
            }
            permits.release(outcome != null);
        }
        Reminder latest = claim.after();
        if (outcome != null) {
            return record(latest, outcome);
        }
        boolean draftWasOutdated = latest.is(ReminderState.SCHEDULED) && latest.isDue(noSoonerThan(draft.at()));
        return draftWasOutdated ? attempt(draft(latest), giveUpAt) : latest;
    }

    /** Leaves a reminder that got no permit in time to the backlog, so that its workflow need not try again and again. */
    private Reminder park(Reminder reminder) {
        return isStopped() ? reminder : updater.update(reminder, rules::awaitCapacity);
    }

    private ReminderChange claim(Draft draft, Permission permission) {
        return updater.claim(draft.reminder(), (current, conditions) -> {
            Instant now = noSoonerThan(draft.at());
            if (permission == Permission.NONE) {
                return rules.awaitProvider(current, conditions, now);
            }
            return draft.isValidFor(current, now)
                    ? rules.claim(current, conditions, draft.text(), provider.accountId(), now)
                    : current;
        });
    }

    private Outcome call(Draft draft, Reminder claimed) {
        if (claimed.attempts().size() == 1) {
            metrics.firstAttempt(claimed);
        }
        return draft.call().make(claimed.attempts().getLast().startedAt());
    }

    private Reminder record(Reminder claimed, Outcome outcome) {
        Instant claimedAt = claimed.attempts().getLast().startedAt();
        Instant now = noSoonerThan(claimedAt);
        Reminder recorded = RECORD_RETRIES.invoke(
                () -> updater.update(claimed, (current, later) -> rules.record(current, claimedAt, outcome, now)));
        metrics.attempted(channel, outcome);
        if (!(outcome instanceof Outcome.Accepted)) {
            log.info("{} {}: {}", channel, claimed.id().idempotencyKey(), recorded.status());
        }
        return recorded;
    }

    private static Instant nextTimeOf(Reminder scheduled) {
        return requireNonNull(scheduled.status().nextAt());
    }

    private Instant noSoonerThan(Instant instant) {
        return Collections.max(List.of(instant, clock.instant()));
    }
}
