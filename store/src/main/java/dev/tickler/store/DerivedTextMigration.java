package dev.tickler.store;

import dev.tickler.domain.reminder.SignedLinks;
import java.util.List;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Rewrites the stored text that Java code derives: search keywords, and message texts without their signed links. It
 * is a repeatable migration, so it runs after all the others and can use today's code on today's tables.
 */
final class DerivedTextMigration implements JavaMigration {
    /** Raise this when one of the derivations changes, and the migration runs again. */
    private static final int REVISION = 1;

    private static final int PAGE = 1000;

    @Override
    public void migrate(Context context) {
        JdbcTemplate jdbc = new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true));
        rewrite(jdbc, "contracts", "keywords", "TRUE", (row, n) -> Keywords.of(Contracts.read(row, n)));
        rewrite(
                jdbc,
                "reminders",
                "attempts",
                "attempts LIKE '%/links/%'",
                (row, n) -> SignedLinks.redact(row.getString("attempts")));
    }

    private static void rewrite(
            JdbcTemplate jdbc, String table, String column, String condition, RowMapper<String> newText) {
        String select = "SELECT * FROM " + table + " WHERE id > ? AND " + condition + " ORDER BY id LIMIT " + PAGE;
        RowMapper<Object[]> textAndId = (row, n) -> new Object[] {newText.mapRow(row, n), row.getString("id")};
        for (List<Object[]> page = jdbc.query(select, textAndId, "");
                !page.isEmpty();
                page = jdbc.query(select, textAndId, page.getLast()[1])) {
            jdbc.batchUpdate("UPDATE " + table + " SET " + column + " = ? WHERE id = ?", page);
        }
    }

    @Override
    public @Nullable MigrationVersion getVersion() {
        return null;
    }

    @Override
    public String getDescription() {
        return "derived text";
    }

    @Override
    public Integer getChecksum() {
        return REVISION;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }
}
