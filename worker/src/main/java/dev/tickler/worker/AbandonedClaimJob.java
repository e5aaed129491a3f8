package dev.tickler.worker;

import dev.tickler.activities.sending.UnknownOutcomeResolver;
import dev.tickler.platform.BackgroundJob;
import java.time.Duration;
import org.springframework.stereotype.Component;

/** Marks the outcome as unknown where the backlog claimed a parked reminder and its worker then died. */
@Component
final class AbandonedClaimJob extends BackgroundJob {
    private static final Duration INTERVAL = Duration.ofSeconds(5);

    private final UnknownOutcomeResolver resolver;

    AbandonedClaimJob(UnknownOutcomeResolver resolver) {
        super("look for abandoned claims");
        this.resolver = resolver;
    }

    @Override
    protected Duration round() {
        resolver.expireAbandonedClaims();
        return INTERVAL;
    }
}
