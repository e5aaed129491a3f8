package dev.tickler.store;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.CatchUpMode;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Plans contracts again that nobody has edited, because time has passed or something outside them has changed. */
public final class ContractReviewer {
    private static final int REVIEW_BATCH = 200;

    private final Database db;
    private final RenewalRepository renewals;
    private final ReviewQueue reviews;
    private final PlanWriter replanner;
    private final InstantSource clock;

    ContractReviewer(Database db, PlanWriter replanner, InstantSource clock) {
        this.db = db;
        this.renewals = new RenewalRepository(db);
        this.reviews = new ReviewQueue(db);
        this.replanner = replanner;
        this.clock = clock;
    }

    /** Gives these contracts the catch-ups that were left out when they arrived. */
    public void releaseCatchUps(Collection<ContractKey> keys) {
        db.run(() -> replanner.replan(keys, CatchUpMode.RELEASE));
    }

    /** Plans again for the time that has passed, for the contract's own workflow. */
    public Optional<ContractWithReminders> review(ContractKey key) {
        return replanner.find(key).map(found -> {
            // Nearly always nothing changes, and then nothing needs to be locked or written.
            if (!reviewed(found).changesAnything()) {
                return found;
            }
            return db.write(() -> {
                ContractChange revision = reviewed(replanner.lock(List.of(key)).getFirst());
                replanner.save(List.of(revision));
                return revision.after();
            });
        });
    }

    private ContractChange reviewed(ContractWithReminders stored) {
        return replanner
                .plan(List.of(ContractChange.unchanged(stored)), CatchUpMode.CATCH_UP)
                .getFirst();
    }

    /** Plans a batch of the contracts that are queued for review or whose deadline has ended. False if there were none. */
    public boolean reviewDue() {
        return reviewQueuedBy(clock.instant());
    }

    /** As {@link #reviewDue}, with the reviews that a burst has put off, for someone who is about to read coverage. */
    public void reviewBeforeReading() {
        reviewQueuedBy(clock.instant().plus(Ledger.BURST_REVIEW_DELAY));
    }

    private boolean reviewQueuedBy(Instant dueBy) {
        Set<ContractKey> due = new HashSet<>(renewals.dueForReview(clock.instant(), REVIEW_BATCH));
        if (due.isEmpty() && reviews.hasNoneDueBy(dueBy)) {
            return false;
        }
        return db.write(() -> {
            due.addAll(reviews.take(dueBy, REVIEW_BATCH));
            replanner.replan(due, CatchUpMode.CATCH_UP);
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
