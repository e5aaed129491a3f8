package dev.tickler.cli.doctor;

import dev.tickler.platform.Databases;
import dev.tickler.platform.config.Settings;
import dev.tickler.store.Database;
import dev.tickler.store.Schema;
import dev.tickler.store.Store;
import java.time.InstantSource;
import java.util.List;

final class DatabaseChecks {
    static final String NAME = "database";

    private DatabaseChecks() {}

    static List<Check> of(Settings settings) {
        Database database = Databases.toRead(settings);
        try (Store store = new Store(database, InstantSource.system())) {
            Schema schema = database.schema();
            if (schema != Schema.ABSENT && schema != Schema.DAMAGED) {
                Databases.requireSameMode(store, settings);
            }
            return List.of(
                    switch (schema) {
                        case CURRENT -> Check.ok(NAME, "It answers, and its tables are those of this release.");
                        case ABSENT ->
                            Check.warning(
                                    NAME,
                                    "It answers, but has none of Tickler's tables.",
                                    "Start a role, which creates them. If one has run, check TICKLER_DB_URL.");
                        case OLDER ->
                            Check.warning(
                                    NAME,
                                    "Its tables are from an earlier release.",
                                    "Back it up and start a role, which migrates them.");
                        case NEWER ->
                            Check.warning(
                                    NAME, "Its tables are from a later release.", "Upgrade this copy of Tickler.");
                        case DAMAGED ->
                            Check.failed(
                                    NAME,
                                    "A migration failed, or differs from this release's.",
                                    "See the table flyway_schema_history, and restore a backup if need be.");
                    });
        }
    }
}
