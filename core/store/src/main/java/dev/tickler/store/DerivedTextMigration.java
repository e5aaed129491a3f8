package dev.tickler.store;

import dev.tickler.domain.reminder.SignedLinks;
import org.springframework.jdbc.core.JdbcTemplate;

/** Rewrites the stored text that Java code derives: search keywords, and message texts without their signed links. */
final class DerivedTextMigration extends RepeatableMigration {
    /** Raise this when one of the derivations changes, and the migration runs again. */
    private static final int REVISION = 2;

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
                "attempts LIKE '%/links/%'",
                (row, n) -> SignedLinks.redact(row.getString("attempts")));
    }
}
