package dev.tickler.store;

import java.util.List;
import java.util.stream.Stream;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;

/** How a database's tables stand to those of this release. */
public enum SchemaStatus {
    ABSENT,
    OLDER,
    CURRENT,
    NEWER,

    /** A migration failed, or is not the one that this release has under its number. */
    DAMAGED;

    static SchemaStatus of(MigrationInfoService migrations) {
        List<MigrationInfo> applied = Stream.of(migrations.applied())
                .filter(migration -> !migration.getType().isBaseline())
                .toList();
        if (applied.isEmpty()) {
            return ABSENT;
        }
        if (applied.stream()
                .anyMatch(migration -> migration.getState().isFailed()
                        || (migration.isVersioned() && !migration.isChecksumMatching()))) {
            return DAMAGED;
        }
        if (applied.stream().anyMatch(migration -> migration.getState() == MigrationState.FUTURE_SUCCESS)) {
            return NEWER;
        }
        return migrations.pending().length > 0 ? OLDER : CURRENT;
    }
}
