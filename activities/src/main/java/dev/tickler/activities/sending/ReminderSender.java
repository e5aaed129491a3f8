package dev.tickler.activities.sending;

import static java.util.Objects.requireNonNull;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.activities.provider.Provider;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.MessageText;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.messages.Message;
import dev.tickler.store.ReminderChange;
import dev.tickler.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.retry.RetryPolicy;
import org.springframework.core.retry.RetryTemplate;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** Claim, send, record: the one way by which a message leaves, on either channel. */
public final class ReminderSender {
    private static final Logger log = LoggerFactory.getLogger(ReminderSender.class);

    /** A send takes a line, claims and connects this long before its instant, which leaves only the POST for then. */
    private static final Duration HEAD_START = Duration.ofMillis(20);

    /** An outcome that is not recorded becomes an unknown, so it is worth waiting for the database to come back. */
    private static final RetryTemplate PATIENTLY = new RetryTemplate(RetryPolicy.builder()
            .includes(DataAccessException.class, TransactionException.class)
            .maxRetries(20)
            .delay(Duration.ofMillis(500))
            .build());

    /** A message written ahead of its instant, from the facts as they then stood. */
    private record Draft(Reminder reminder, Instant at, MessageText wording, Provider.Call call) {
        boolean holdsFor(Reminder current, Instant now) {
            Renewal renewal = current.plan().renewal();
            return current.plan().equals(reminder.plan()) && renewal.dayOf(now).equals(renewal.dayOf(at));
        }
    }

    private final Channel channel;
    private final Provider provider;
    private final Workshop workshop;
    private final Store store;
    private final SendingRules rules;
    private final InstantSource clock;
    private final WorkerMetrics metrics;
    private final int mostArmed;
    private final @Nullable SharedRateLimiter rateLimiter;
    private final SendPermits permits;
    private final Map<String, ProviderCircuitBreaker> circuits = new ConcurrentHashMap<>();

    public ReminderSender(Channel channel, Provider provider, SendLimits limits, Workshop workshop) {
        this.channel = channel;
        this.provider = provider;
        this.workshop = workshop;
        store = workshop.store();
        rules = workshop.rules();
        clock = workshop.clock();
        metrics = workshop.metrics();
        mostArmed = limits.armed();
        rateLimiter = limits.perSecond() == null
                ? null
                : new SharedRateLimiter(channel, limits.perSecond(), store.turns(), clock);
        permits = new SendPermits(channel + "-switchboard", limits.concurrency(), rateLimiter, clock);
        metrics.watchCircuit(channel, () -> circuits.values().stream().anyMatch(ProviderCircuitBreaker::isOpen));
    }

    /** Makes at most one attempt, at the reminder's time, and returns the reminder as that leaves it. */
    Reminder deliver(Reminder reminder, Instant giveUpAt) {
        Instant at = requireNonNull(reminder.status().nextAt());
        Draft draft = draft(reminder, noSoonerThan(at));
        // Under a rate limit a line comes with a turn, which is for using at once.
        if (!permits.acquire(rateLimiter == null ? at.minus(HEAD_START) : at, giveUpAt)) {
            return withoutATurn(reminder);
        }
        ProviderCircuitBreaker circuit =
                circuits.computeIfAbsent(provider.senderOf(reminder), sender -> new ProviderCircuitBreaker(channel));
        ReminderChange claim;
        Outcome outcome;
        try {
            claim = claim(draft, circuit);
            outcome = claim.entered(ReminderState.SENDING) ? send(draft, claim.after(), circuit) : null;
        } finally {
            permits.release();
        }
        Reminder latest = claim.after();
        if (outcome != null) {
            Reminder recorded = record(latest, outcome);
            permits.awaitLull(giveUpAt);
            return recorded;
        }
        metrics.changed(claim);
        boolean needsRewriting = latest.is(ReminderState.SCHEDULED) && latest.isDue(noSoonerThan(at));
        return needsRewriting ? deliver(latest, giveUpAt) : latest;
    }

    boolean hasRoomToWait() {
        return permits.callers() < mostArmed;
    }

    /** From now on nothing more is claimed. Calls in flight go on to their end. */
    public void stop() {
        permits.close();
    }

    private Reminder withoutATurn(Reminder reminder) {
        if (rateLimiter == null || permits.isClosed()) {
            return reminder;
        }
        Instant at = rateLimiter.bookReturn();
        return workshop.update(
                reminder,
                (current, now) -> current.equals(reminder) && current.isDue(at)
                        ? current.schedule(at, Reason.RATE_LIMITED)
                        : current);
    }

    private Draft draft(Reminder reminder, Instant at) {
        ContractTerms terms = requireNonNull(
                store.contracts().find(reminder.key().contract()).orElseThrow().terms());
        try {
            Message message = workshop.composer().compose(terms, reminder, at);
            return new Draft(reminder, at, message.wording(terms.customer()), provider.prepare(reminder, message, at));
        } catch (RuntimeException e) {
            // The same facts would fail in the same way, so a person must look. Only the store may quote the exception.
            log.error(
                    "The message for {} could not be written: {}",
                    reminder.id(),
                    e.getClass().getName());
            Outcome failure = new Outcome.Refused("The message could not be written: " + e);
            return new Draft(reminder, at, MessageText.NONE, instant -> failure);
        }
    }

    private ReminderChange claim(Draft draft, ProviderCircuitBreaker circuit) {
        ReminderId id = draft.reminder().id();
        if (!circuit.permitsCall()) {
            return store.ledger()
                    .claim(
                            id,
                            (current, claimConditions) ->
                                    rules.awaitProvider(current, claimConditions, noSoonerThan(draft.at())))
                    .orElseThrow();
        }
        ReminderChange claim = null;
        try {
            claim = store.ledger()
                    .claim(id, (current, claimConditions) -> {
                        Instant now = noSoonerThan(draft.at());
                        return draft.holdsFor(current, now)
                                ? rules.claim(current, claimConditions, draft.wording(), provider.accountId(), now)
                                : current;
                    })
                    .orElseThrow();
            return claim;
        } finally {
            if (claim == null || !claim.entered(ReminderState.SENDING)) {
                circuit.withdraw();
            }
        }
    }

    private Outcome send(Draft draft, Reminder claimed, ProviderCircuitBreaker circuit) {
        if (claimed.attempts().size() == 1) {
            metrics.firstAttempt(claimed);
        }
        Outcome outcome = draft.call().make(claimed.attempts().getLast().startedAt());
        return circuit.judge(outcome, claimed.attemptCount() == 1);
    }

    private Reminder record(Reminder claimed, Outcome outcome) {
        Instant claimedAt = claimed.attempts().getLast().startedAt();
        Instant now = noSoonerThan(claimedAt);
        Reminder recorded = PATIENTLY.invoke(
                () -> workshop.update(claimed, (current, later) -> rules.record(current, claimedAt, outcome, now)));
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
