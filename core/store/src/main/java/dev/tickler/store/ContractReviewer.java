package dev.tickler.store;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.CatchUpMode;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Plans unedited contracts again, because time has passed or a suppression, a channel or a restore affects them. */
@Component
public final class ContractReviewer {
    private static final int REVIEW_BATCH_SIZE = 200;
    private static final Duration MAX_BURST_WAIT = Duration.ofSeconds(30);

    private final Database db;
    private final RenewalRepository renewals;
    private final ReviewQueue reviews;
    private final ContractRepository contracts;
    private final PlanReader planReader;
    private final PlanWriter planWriter;
    private final InstantSource clock;

    ContractReviewer(
            Database db,
            RenewalRepository renewals,
            ReviewQueue reviews,
            ContractRepository contracts,
            PlanReader planReader,
            PlanWriter planWriter,
            InstantSource clock) {
        this.db = db;
        this.renewals = renewals;
        this.reviews = reviews;
        this.contracts = contracts;
        this.planReader = planReader;
        this.planWriter = planWriter;
        this.clock = clock;
    }

    /** Gives these contracts the catch-ups that were left out when they arrived. */
    public void releaseCatchUps(Collection<ContractKey> keys) {
        db.run(() -> planWriter.replan(keys, CatchUpMode.RELEASE));
    }

    /** The contract with only the renewals that can still change. They include every pending reminder. */
    public Optional<ContractWithReminders> findOpen(ContractKey key) {
        return contracts.find(key).map(this::withOpenRenewals);
    }

    private ContractWithReminders withOpenRenewals(Contract contract) {
        return planReader
                .forPlanning(List.of(ContractEdit.none(contract)), Set.of())
                .getFirst()
                .before();
    }

    /** Whether planning the contract now would change anything. It writes nothing. */
    public boolean needsReview(ContractWithReminders stored) {
        return reviewed(stored).changesAnything();
    }

    /** Plans a contract again for its own workflow, which therefore needs no signal. */
    public Optional<ContractWithReminders> review(ContractKey key) {
        return db.write(() -> contracts.lock(List.of(key)).stream()
                .findFirst()
                .map(this::withOpenRenewals)
                .map(stored -> {
                    ContractChange change = reviewed(stored);
                    planWriter.save(List.of(change));
                    return change.after();
                }));
    }

    private ContractChange reviewed(ContractWithReminders stored) {
        return planWriter
                .plan(List.of(ContractChange.unchanged(stored)), CatchUpMode.CATCH_UP)
                .getFirst();
    }

    /** Plans a batch of the contracts that are queued for review or whose deadline has ended. False if there were none. */
    public boolean reviewDue() {
        Instant now = clock.instant();
        // While a burst is still deferring reviews, the earlier ones also wait, so as not to slow it down.
        return reviewQueuedBy(reviews.hasAnyDueAfter(now) ? now.minus(MAX_BURST_WAIT) : now);
    }

    /** As {@link #reviewDue}, but includes the reviews that a burst has deferred. Call it before reading coverage. */
    public void reviewBeforeReading() {
        reviewQueuedBy(clock.instant().plus(Ledger.BURST_REVIEW_DELAY));
    }

    private boolean reviewQueuedBy(Instant dueBy) {
        Set<ContractKey> due = new HashSet<>(renewals.dueForReview(clock.instant(), REVIEW_BATCH_SIZE));
        if (due.isEmpty() && reviews.hasNoneDueBy(dueBy)) {
            return false;
        }
        return db.write(() -> {
            due.addAll(reviews.take(dueBy, REVIEW_BATCH_SIZE));
            planWriter.replan(due, CatchUpMode.CATCH_UP);
            return !due.isEmpty();
        });
    }

    public void reviewAllDue() {
        boolean more = true;
        while (more) {
            more = reviewDue();
        }
    }
}
