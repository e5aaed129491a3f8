package dev.tickler.starter.pause;

import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.starter.leader.LeaderJob;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Updates the parked reminders that a pause or a resume has not updated itself, slowly enough not to delay sends. */
@Component
class PauseReleaseJob extends LeaderJob {
    private final PauseService pauses;

    PauseReleaseJob(PauseService pauses, LeaderElection election) {
        super("release reminders after a pause", election);
        this.pauses = pauses;
    }

    @Override
    protected Duration runAsLeader() {
        return pauses.updateParkedReminders() ? Duration.ofSeconds(1) : Duration.ofSeconds(5);
    }
}
