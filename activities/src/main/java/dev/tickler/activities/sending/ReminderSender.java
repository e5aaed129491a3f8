package dev.tickler.activities.sending;

import static java.util.Objects.requireNonNull;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.sending.MessageDrafter.Draft;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.store.ReminderChange;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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

    private final Channel channel;
    private final Provider provider;
    private final SendPermits permits;
    private final MessageDrafter drafter;
    private final ReminderUpdater updater;
    private final SendingRules rules;
    private final WorkerMetrics metrics;
    private final InstantSource clock;
    private final Map<String, ProviderCircuitBreaker> breakers = new ConcurrentHashMap<>();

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

    /** Makes at most one attempt, when the reminder is due, and returns the reminder as it is afterwards. */
    Reminder send(Reminder reminder, Instant giveUpAt) {
        Instant at = requireNonNull(reminder.status().nextAt());
        Draft draft = drafter.draft(reminder, provider, noSoonerThan(at));
        // With a rate limit, do not take the permit early: its time slot would expire unused.
        if (!permits.acquire(permits.isRateLimited() ? at : at.minus(HEAD_START), giveUpAt)) {
            return permits.reserveRetry()
                    .map(retryAt -> postpone(reminder, retryAt))
                    .orElse(reminder);
        }
        ProviderCircuitBreaker breaker =
                breakers.computeIfAbsent(provider.senderOf(reminder), sender -> new ProviderCircuitBreaker(channel));
        ReminderChange claim;
        Outcome outcome;
        try {
            claim = claim(draft, breaker);
            outcome = claim.entered(ReminderState.SENDING) ? call(draft, claim.after(), breaker) : null;
        } finally {
            permits.release();
        }
        Reminder latest = claim.after();
        if (outcome != null) {
            Reminder recorded = record(latest, outcome);
            permits.awaitEndOfBurst(giveUpAt);
            return recorded;
        }
        boolean draftWasOutdated = latest.is(ReminderState.SCHEDULED) && latest.isDue(noSoonerThan(at));
        return draftWasOutdated ? send(latest, giveUpAt) : latest;
    }

    int waitingSends() {
        return permits.waitingCount();
    }

    /** Nothing more is claimed after this. Calls that are in flight finish. */
    void stop() {
        permits.close();
    }

    private Reminder postpone(Reminder reminder, Instant retryAt) {
        return updater.update(
                reminder,
                (current, now) -> current.equals(reminder) && current.isDue(retryAt)
                        ? current.schedule(retryAt, Reason.RATE_LIMITED)
                        : current);
    }

    private ReminderChange claim(Draft draft, ProviderCircuitBreaker breaker) {
        if (!breaker.permitsCall()) {
            return updater.claim(
                    draft.reminder(),
                    (current, conditions) -> rules.awaitProvider(current, conditions, noSoonerThan(draft.at())));
        }
        ReminderChange claim = null;
        try {
            claim = updater.claim(draft.reminder(), (current, conditions) -> {
                Instant now = noSoonerThan(draft.at());
                return draft.isValidFor(current, now)
                        ? rules.claim(current, conditions, draft.text(), provider.accountId(), now)
                        : current;
            });
            return claim;
        } finally {
            if (claim == null || !claim.entered(ReminderState.SENDING)) {
                breaker.releasePermission();
            }
        }
    }

    private Outcome call(Draft draft, Reminder claimed, ProviderCircuitBreaker breaker) {
        if (claimed.attempts().size() == 1) {
            metrics.firstAttempt(claimed);
        }
        Outcome outcome = draft.call().make(claimed.attempts().getLast().startedAt());
        return breaker.record(outcome, claimed.attemptCount() == 1);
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

    private Instant noSoonerThan(Instant instant) {
        return Collections.max(List.of(instant, clock.instant()));
    }
}
