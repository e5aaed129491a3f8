package dev.tickler.cli.doctor;

import dev.tickler.platform.DatabaseFactory;
import dev.tickler.platform.config.DatabaseProperties;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.store.Database;
import dev.tickler.store.SchemaStatus;
import java.util.List;

final class DatabaseChecks {
    static final String NAME = "database";

    private DatabaseChecks() {}

    static List<CheckResult> of(Settings settings) {
        try (Database database = DatabaseFactory.toRead(settings.bind(DatabaseProperties.class))) {
            SchemaStatus schema = database.schema();
            if (schema != SchemaStatus.ABSENT && schema != SchemaStatus.DAMAGED) {
                DatabaseFactory.requireSameMode(
                        database, settings.bind(TicklerProperties.class).simulated());
            }
            return List.of(
                    switch (schema) {
                        case CURRENT -> CheckResult.ok(NAME, "It answers, and its tables are those of this release.");
                        case ABSENT ->
                            CheckResult.warning(
                                    NAME,
                                    "It answers, but has none of Tickler's tables.",
                                    "Start a worker or a starter, which creates them. If one has run, check TICKLER_DB_URL.");
                        case OLDER ->
                            CheckResult.warning(
                                    NAME,
                                    "Its tables are from an earlier release.",
                                    "Back it up and start a worker or a starter, which migrates them.");
                        case NEWER ->
                            CheckResult.warning(
                                    NAME, "Its tables are from a later release.", "Upgrade this copy of Tickler.");
                        case DAMAGED ->
                            CheckResult.failed(
                                    NAME,
                                    "A migration failed, or differs from this release's.",
                                    "See the table flyway_schema_history, and restore a backup if need be.");
                    });
        }
    }
}
