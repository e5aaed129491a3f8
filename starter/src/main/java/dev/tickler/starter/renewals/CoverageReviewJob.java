package dev.tickler.starter.renewals;

import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.starter.leader.LeaderJob;
import dev.tickler.store.ContractReviewer;
import java.time.Duration;
import org.springframework.stereotype.Component;

/**
 * Updates the coverage of contracts that nobody has edited: when a deadline ends, and when an address, a channel or a
 * restore affects many contracts at once.
 */
@Component
class CoverageReviewJob extends LeaderJob {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final ContractReviewer reviewer;

    CoverageReviewJob(ContractReviewer reviewer, LeaderElection election) {
        super("review the coverage of renewals", election);
        this.reviewer = reviewer;
    }

    /**
     * Every starter catches up first, so that no request sees renewals that are out of date after downtime or an
     * upgrade.
     */
    @Override
    public void start() {
        reviewer.reviewAllDue();
        super.start();
    }

    /** Starts before the web server does. */
    @Override
    public int getPhase() {
        return 0;
    }

    @Override
    protected Duration runAsLeader() {
        return reviewer.reviewDue() ? Duration.ZERO : POLL_INTERVAL;
    }
}
