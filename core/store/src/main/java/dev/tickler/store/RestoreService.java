package dev.tickler.store;

import dev.tickler.domain.access.Actors;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.DatabaseRestore;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Records that the database was restored from a backup, so that messages that it has lost are not sent again. */
@Component
public final class RestoreService {
    private static final String SETTING = "restored-at";

    private final InstallationRepository installation;
    private final PauseRepository pauses;
    private final AuditLog audit;
    private final ReviewQueue reviews;
    private final InstantSource clock;

    RestoreService(
            InstallationRepository installation,
            PauseRepository pauses,
            AuditLog audit,
            ReviewQueue reviews,
            InstantSource clock) {
        this.installation = installation;
        this.pauses = pauses;
        this.audit = audit;
        this.reviews = reviews;
        this.clock = clock;
    }

    public Optional<DatabaseRestore> latest() {
        return installation.find(SETTING).map(Instant::parse).map(DatabaseRestore::new);
    }

    /** Pauses all sending. A reminder that could have been sent by now is looked up in the provider's log first. */
    public void record(String detail) {
        Instant now = clock.instant();
        audit.record(
                AuditEvent.of(Actors.SYSTEM, "restore", ContractKey.EVERY_TENANT)
                        .detailed(detail),
                () -> {
                    pauses.add(ContractKey.EVERY_TENANT);
                    installation.set(SETTING, now.toString());
                    reviews.addContractsOwedSince(now);
                    return true;
                });
    }
}
