package dev.tickler.store;

import dev.tickler.domain.reminder.ReminderId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Who did what. Entries are only ever added. */
public final class Audit {
    public record Entry(long id, Instant at, Deed deed) {}

    /** A null matches anything, as does the tenant {@code *}. */
    public record Filter(
            String tenantId,
            @Nullable String contractId,
            @Nullable String actor,
            @Nullable String action) {}

    private final Database db;
    private final InstantSource clock;

    Audit(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    /** Makes a change and records it in one transaction. A change that says that it did nothing leaves no entry. */
    public boolean record(Deed deed, BooleanSupplier change) {
        return db.write(() -> {
            boolean happened = change.getAsBoolean();
            if (happened) {
                db.sql("""
                        INSERT INTO audit (done_at, actor, action, tenant_id, contract_id, reminder_id, detail)
                        VALUES (?, ?, ?, ?, ?, ?, ?)""")
                        .params(clock.millis(), deed.actor(), deed.action(), deed.tenantId())
                        .param(deed.contractId())
                        .param(deed.deadLetterId())
                        .param(deed.detail())
                        .update();
            }
            return happened;
        });
    }

    /** Newest first. */
    public List<Entry> page(Filter filter, long beforeId, int limit) {
        return new Where("id < ?", beforeId)
                .tenant(filter.tenantId())
                .and("contract_id = ?", new IdResolver(db).resolveFilter(filter.tenantId(), filter.contractId()))
                .and("actor = ?", filter.actor())
                .and("action = ?", filter.action())
                .in(db, "SELECT * FROM audit WHERE %s ORDER BY id DESC LIMIT " + limit)
                .query(Audit::read)
                .list();
    }

    /** The actions that occur in the tenant's entries, in alphabetical order. */
    public List<String> actions(String tenantId) {
        return new Where("TRUE")
                .tenant(tenantId)
                .in(db, "SELECT DISTINCT action FROM audit WHERE %s ORDER BY action")
                .query((row, n) -> row.getString(1))
                .list();
    }

    /** Oldest first. */
    public List<Entry> of(ReminderId deadLetter) {
        return db.sql("SELECT * FROM audit WHERE reminder_id = ? ORDER BY id")
                .param(deadLetter.value())
                .query(Audit::read)
                .list();
    }

    private static Entry read(ResultSet row, int number) throws SQLException {
        Deed deed = new Deed(
                row.getString("actor"),
                row.getString("action"),
                row.getString("tenant_id"),
                row.getString("contract_id"),
                row.getString("reminder_id"),
                row.getString("detail"));
        return new Entry(row.getLong("id"), Columns.instant(row, "done_at"), deed);
    }
}
