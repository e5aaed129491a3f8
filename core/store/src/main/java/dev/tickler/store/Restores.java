package dev.tickler.store;

import dev.tickler.domain.access.Actors;
import dev.tickler.domain.reminder.Restore;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Records that the database has gone back in time, so that nothing which it has forgotten is sent again. */
public final class Restores {
    private static final String FACT = "restored-at";

    private final Installation installation;
    private final Pauses pauses;
    private final Audit audit;
    private final ReviewQueue reviews;
    private final InstantSource clock;

    Restores(Installation installation, Pauses pauses, Audit audit, ReviewQueue reviews, InstantSource clock) {
        this.installation = installation;
        this.pauses = pauses;
        this.audit = audit;
        this.reviews = reviews;
        this.clock = clock;
    }

    public Optional<Restore> latest() {
        return installation.find(FACT).map(Instant::parse).map(Restore::new);
    }

    /** Pauses all sending. Whatever could have gone by now is looked for in the providers' logs before it is sent. */
    public void record(String detail) {
        Instant now = clock.instant();
        audit.record(Deed.of(Actors.SYSTEM, "restore", Store.EVERY_TENANT).detailed(detail), () -> {
            pauses.add(Store.EVERY_TENANT);
            installation.set(FACT, now.toString());
            reviews.addContractsOwedSince(now);
            return true;
        });
    }
}
