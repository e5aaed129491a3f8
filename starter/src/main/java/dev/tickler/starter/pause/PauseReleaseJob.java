package dev.tickler.starter.pause;

import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.starter.leader.LeaderJob;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Releases any reminder that a worker held back just as its pause was being lifted. */
@Component
class PauseReleaseJob extends LeaderJob {
    private final PauseService pauses;

    PauseReleaseJob(PauseService pauses, LeaderElection election) {
        super("release reminders after a pause", election);
        this.pauses = pauses;
    }

    @Override
    protected Duration runAsLeader() {
        pauses.release();
        return Duration.ofSeconds(5);
    }
}
