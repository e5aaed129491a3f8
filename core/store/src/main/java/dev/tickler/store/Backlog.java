package dev.tickler.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The number of items that are waiting, and the time since which the oldest has waited. */
public record Backlog(long count, @Nullable Instant oldest) {
    /** Counts a table's rows, taking their age from the column {@code since}. */
    static Backlog in(Database db, String table, String since, WhereClause where) {
        return where.in(db, "SELECT count(*) AS total, min(" + since + ") AS oldest FROM " + table + " WHERE %s")
                .query((row, n) -> new Backlog(row.getLong("total"), Columns.instantOrNull(row, "oldest")))
                .single();
    }
}
