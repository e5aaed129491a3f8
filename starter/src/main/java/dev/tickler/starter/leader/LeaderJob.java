package dev.tickler.starter.leader;

import dev.tickler.platform.BackgroundJob;
import java.time.Duration;

/**
 * A background job that runs only on the starter that is the leader. A run that is in progress can overlap with the
 * next leader's first run, so that must be harmless.
 */
public abstract class LeaderJob extends BackgroundJob {
    private static final Duration FOLLOWER_POLL_INTERVAL = Duration.ofMillis(100);

    private final LeaderElection election;

    protected LeaderJob(String description, LeaderElection election) {
        super(description);
        this.election = election;
    }

    /** Runs the job once, and returns the delay before the next run. */
    protected abstract Duration runAsLeader();

    /** A long run checks this between pages. */
    protected boolean shouldContinue() {
        return isRunning() && election.isLeader();
    }

    @Override
    protected final Duration round() {
        return election.isLeader() ? runAsLeader() : FOLLOWER_POLL_INTERVAL;
    }
}
