package dev.tickler.starter.policies;

import dev.tickler.platform.BackgroundJob;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Reloads the policies in force. Every starter runs it, because every starter plans new events by them. */
@Component
class PolicyRefreshJob extends BackgroundJob {
    private final PoliciesInForce policies;

    PolicyRefreshJob(PoliciesInForce policies) {
        super("reload the policies in force");
        this.policies = policies;
    }

    @Override
    protected Duration round() {
        policies.refresh();
        return Duration.ofSeconds(5);
    }
}
