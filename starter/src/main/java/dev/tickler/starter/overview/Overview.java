package dev.tickler.starter.overview;

import dev.tickler.domain.access.Role;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.pause.Pausing;
import dev.tickler.store.Backlog;
import dev.tickler.store.Census;
import dev.tickler.store.Store;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** How things stand, for one tenant or for all that the caller sees. */
@Component
public class Overview {
    private static final int DAYS_AHEAD = 90;

    /**
     * What wants an operator's eye.
     *
     * @param contracts those neither cancelled nor erased
     * @param queuedDecisions redrives and discards that no worker has carried out yet
     * @param providers the status of each provider that has been called; all tenants share them
     */
    public record Counts(
            long contracts,
            Backlog overdue,
            Backlog unknown,
            Backlog deadLetters,
            long queuedDecisions,
            Pausing.Paused paused,
            List<ProviderStatus> providers) {}

    private final Store store;
    private final Pausing pausing;
    private final InstantSource clock;

    Overview(Store store, Pausing pausing, InstantSource clock) {
        this.store = store;
        this.pausing = pausing;
        this.clock = clock;
    }

    public Counts counts(Caller caller, @Nullable String tenant) {
        String scope = caller.scope(Role.READ, tenant);
        Census census = store.census();
        return new Counts(
                census.contracts(scope),
                census.overdue(scope, clock.instant()),
                census.unknown(scope),
                census.deadLetters(scope),
                store.orders().count(scope),
                pausing.show(caller),
                store.providerStatuses().all());
    }

    /** The reminders that are planned for each of the next 90 days. */
    public List<Census.Day> upcoming(Caller caller, @Nullable String tenant) {
        return store.census().upcoming(caller.scope(Role.READ, tenant), clock.instant(), DAYS_AHEAD);
    }
}
