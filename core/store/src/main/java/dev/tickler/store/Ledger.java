package dev.tickler.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * Applies rules to reminders, and so prevents duplicate sends. A rule runs while the row of the reminder's contract is
 * locked, and the caller gets the result only after the commit. Of any number of workers that claim one reminder,
 * exactly one succeeds.
 */
@Component
public final class Ledger implements AutoCloseable {
    static final Duration BURST_REVIEW_DELAY = Duration.ofSeconds(3);

    private static final int MAX_CLAIM_GROUP = 50;

    /** This many claims in one transaction show that a burst is being sent. */
    private static final int BURST_CLAIM_GROUP = 5;

    /** During a burst, outcomes are collected for this long, so that they take fewer transactions. */
    private static final Duration BURST_UPDATE_DELAY = Duration.ofMillis(25);

    /** A burst lasts until there has been no such transaction for this long. */
    private static final Duration BURST_TIMEOUT = Duration.ofMillis(500);

    private record Request(ReminderId id, BiFunction<Reminder, Supplier<ClaimConditions>, Reminder> rule) {}

    private final Database db;
    private final ContractRepository contracts;
    private final ReminderRepository reminders;
    private final ConditionsReader conditions;
    private final ReminderChangeHandler changeHandler;
    private final PlanWriter planWriter;
    private final ReviewQueue reviewQueue;
    private final InstantSource clock;
    private final GroupCommit<Request, Optional<ReminderChange>> updates =
            new GroupCommit<>("ledger", 500, this::apply, () -> isInBurst() ? BURST_UPDATE_DELAY : Duration.ZERO);

    /**
     * Claims have their own queue, because a send permit is unused until its claim commits. Their groups are small, so
     * that some senders call the provider while others claim. In large groups they would all wait together.
     */
    private final GroupCommit<Request, Optional<ReminderChange>> claims;

    private volatile Instant burstUntil = Instant.MIN;

    Ledger(
            Database db,
            ContractRepository contracts,
            ReminderRepository reminders,
            ReviewQueue reviewQueue,
            ConditionsReader conditions,
            ReminderChangeHandler changeHandler,
            PlanWriter planWriter,
            WorkerHeartbeat heartbeat,
            InstantSource clock) {
        this.db = db;
        this.contracts = contracts;
        this.reminders = reminders;
        this.conditions = conditions;
        this.changeHandler = changeHandler;
        this.planWriter = planWriter;
        this.reviewQueue = reviewQueue;
        this.clock = clock;
        this.claims = new GroupCommit<>(
                "claims",
                MAX_CLAIM_GROUP,
                requests -> {
                    if (requests.size() >= BURST_CLAIM_GROUP) {
                        burstUntil = clock.instant().plus(BURST_TIMEOUT);
                    }
                    return heartbeat.claiming(() -> apply(requests));
                },
                () -> Duration.ZERO);
    }

    /** Applies a rule to a reminder and commits the result. Empty if there is no such reminder. */
    public Optional<ReminderChange> update(ReminderId id, UnaryOperator<Reminder> rule) {
        return updates.submit(List.of(new Request(id, (reminder, claimConditions) -> rule.apply(reminder))))
                .getFirst();
    }

    /** As {@link #update}, but within the caller's transaction, for a change that must commit with another. */
    public Optional<ReminderChange> updateInTransaction(ReminderId id, UnaryOperator<Reminder> rule) {
        return apply(List.of(new Request(id, (reminder, claimConditions) -> rule.apply(reminder))))
                .getFirst();
    }

    /** Applies each item's rule to its reminder, in order and in few transactions. */
    public <T> List<Optional<ReminderChange>> updateAll(
            List<T> items, Function<T, ReminderId> id, BiFunction<T, Reminder, Reminder> rule) {
        return updates.submit(items.stream()
                .map(item -> new Request(id.apply(item), (reminder, claimConditions) -> rule.apply(item, reminder)))
                .toList());
    }

    /** As {@link #update}, for a rule that needs the pauses, the suppressions and the other messages to the address. */
    public Optional<ReminderChange> claim(ReminderId id, BiFunction<Reminder, ClaimConditions, Reminder> rule) {
        return claims.submit(List.of(
                        new Request(id, (reminder, claimConditions) -> rule.apply(reminder, claimConditions.get()))))
                .getFirst();
    }

    private List<Optional<ReminderChange>> apply(List<Request> requests) {
        Set<ReminderId> ids = requests.stream().map(Request::id).collect(toSet());
        return db.write(() -> {
            contracts.lockContractsOf(ids);
            List<Reminder> found = reminders.withAttemptedSiblings(ids);
            List<Optional<ReminderChange>> results = applyInOrder(requests, found);
            List<ReminderChange> changes = results.stream()
                    .flatMap(Optional::stream)
                    .filter(ReminderChange::happened)
                    .toList();
            reminders.save(changes);
            changeHandler.handle(changes);
            changeHandler.wakeRenewals(changes);
            replanAfter(changes);
            return results;
        });
    }

    /**
     * Planning costs as much as the rest of a send, so during a burst it is deferred for accepted messages. Their
     * renewals then show as {@code planned} a few seconds longer. After any other change, the contract is planned at
     * once.
     */
    private void replanAfter(List<ReminderChange> changes) {
        Instant now = clock.instant();
        Map<Boolean, Set<RenewalKey>> byDeferred = changes.stream()
                .filter(ReminderChange::canAffectPlan)
                .collect(partitioningBy(
                        change -> isInBurst()
                                && change.entered(ReminderState.ACCEPTED)
                                && !change.after().plan().renewal().isClosed(now),
                        mapping(change -> RenewalKey.of(change.after()), toSet())));
        reviewQueue.add(
                requireNonNull(byDeferred.get(true)).stream()
                        .map(RenewalKey::contract)
                        .collect(toSet()),
                now.plus(BURST_REVIEW_DELAY));
        planWriter.replanAfterChangesTo(requireNonNull(byDeferred.get(false)));
    }

    private boolean isInBurst() {
        return clock.instant().isBefore(burstUntil);
    }

    /** Each rule sees what the rules before it have done. */
    private List<Optional<ReminderChange>> applyInOrder(List<Request> requests, List<Reminder> found) {
        Map<ReminderId, Reminder> current = new HashMap<>();
        found.forEach(reminder -> current.put(reminder.id(), reminder));
        Supplier<BiFunction<Reminder, List<Reminder>, ClaimConditions>> claimConditions =
                SingletonSupplier.of(() -> conditions.readClaimConditions(found));
        List<Optional<ReminderChange>> results = new ArrayList<>();
        for (Request request : requests) {
            results.add(Optional.ofNullable(current.get(request.id())).map(before -> {
                Reminder after = request.rule()
                        .apply(before, () -> claimConditions.get().apply(before, siblingsOf(before, current.values())));
                current.put(after.id(), after);
                return new ReminderChange(before, after);
            }));
        }
        return results;
    }

    private static List<Reminder> siblingsOf(Reminder reminder, Collection<Reminder> others) {
        return others.stream()
                .filter(other -> !other.id().equals(reminder.id())
                        && other.key().address().equals(reminder.key().address())
                        && other.key().contract().equals(reminder.key().contract()))
                .toList();
    }

    @Override
    public void close() {
        claims.close();
        updates.close();
    }
}
