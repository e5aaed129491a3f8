package dev.tickler.store;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.migration.Context;
import org.flywaydb.core.api.migration.JavaMigration;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** A migration of data. It runs after all the SQL migrations, so it can use today's code on today's tables. */
abstract class RepeatableMigration implements JavaMigration {
    private static final int PAGE_SIZE = 1000;

    private final String description;
    private final int revision;

    /** The migration runs again whenever its revision changes. */
    RepeatableMigration(String description, int revision) {
        this.description = description;
        this.revision = revision;
    }

    abstract void migrate(JdbcTemplate jdbc);

    @Override
    public void migrate(Context context) {
        migrate(new JdbcTemplate(new SingleConnectionDataSource(context.getConnection(), true)));
    }

    /** Sets a column in the rows that meet the condition, and writes only those in which it changes. */
    static void rewrite(JdbcTemplate jdbc, String table, String column, String condition, RowMapper<String> newText) {
        record Edit(String id, String before, String after) {}
        forEachPage(
                jdbc,
                table,
                condition,
                (row, n) -> new Edit(row.getString("id"), row.getString(column), newText.mapRow(row, n)),
                page -> jdbc.batchUpdate(
                        "UPDATE " + table + " SET " + column + " = ? WHERE id = ?",
                        page.stream()
                                .filter(edit -> !edit.after().equals(edit.before()))
                                .map(edit -> new Object[] {edit.after(), edit.id()})
                                .toList()));
    }

    static <T> void forEachPage(
            JdbcTemplate jdbc, String table, String condition, RowMapper<T> mapper, Consumer<List<T>> action) {
        String select = "SELECT * FROM " + table + " WHERE id > ? AND " + condition + " ORDER BY id LIMIT " + PAGE_SIZE;
        RowMapper<Map.Entry<String, T>> withId = (row, n) -> Map.entry(row.getString("id"), mapper.mapRow(row, n));
        for (List<Map.Entry<String, T>> page = jdbc.query(select, withId, "");
                !page.isEmpty();
                page = jdbc.query(select, withId, page.getLast().getKey())) {
            action.accept(page.stream().map(Map.Entry::getValue).toList());
        }
    }

    @Override
    public @Nullable MigrationVersion getVersion() {
        return null;
    }

    @Override
    public String getDescription() {
        return description;
    }

    @Override
    public Integer getChecksum() {
        return revision;
    }

    @Override
    public boolean canExecuteInTransaction() {
        return true;
    }
}
