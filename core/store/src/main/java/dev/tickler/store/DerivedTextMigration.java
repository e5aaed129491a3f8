package dev.tickler.store;

import dev.tickler.domain.reminder.SignedLinks;
import org.springframework.jdbc.core.JdbcTemplate;

/**
 * Rewrites the stored text that Java code derives: search keywords, message texts without their signed links, and the
 * error codes of attempts that have none.
 */
final class DerivedTextMigration extends RepeatableMigration {
    /** Raise this when one of the derivations changes, and the migration runs again. */
    private static final int REVISION = 3;

    DerivedTextMigration() {
        super("derived text", REVISION);
    }

    @Override
    void migrate(JdbcTemplate jdbc) {
        rewrite(jdbc, "contracts", "keywords", "TRUE", (row, n) -> SearchKeywords.of(ContractRepository.read(row, n)));
        rewrite(
                jdbc,
                "reminders",
                "attempts",
                "attempts <> '[]'",
                (row, n) -> LegacyErrorCodes.addTo(SignedLinks.redact(row.getString("attempts"))));
    }
}
