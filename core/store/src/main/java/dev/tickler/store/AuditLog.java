package dev.tickler.store;

import dev.tickler.domain.reminder.ReminderId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The audit trail. Entries are never changed or deleted. */
@Repository
public final class AuditLog {
    public record Entry(long id, Instant at, AuditEvent auditEvent) {}

    /** A null matches anything, as does the tenant {@code *}. */
    public record Filter(
            String tenantId,
            @Nullable String contractId,
            @Nullable String actor,
            @Nullable String action) {}

    private final Database db;
    private final InstantSource clock;

    AuditLog(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    /** Makes a change and records it in one transaction. Nothing is recorded if the change returns false. */
    public boolean record(AuditEvent auditEvent, BooleanSupplier change) {
        return db.write(() -> {
            boolean happened = change.getAsBoolean();
            if (happened) {
                db.sql("""
                        INSERT INTO audit (done_at, actor, action, tenant_id, contract_id, reminder_id, detail)
                        VALUES (?, ?, ?, ?, ?, ?, ?)""")
                        .params(clock.millis(), auditEvent.actor(), auditEvent.action(), auditEvent.tenantId())
                        .param(auditEvent.contractId())
                        .param(auditEvent.deadLetterId())
                        .param(auditEvent.detail())
                        .update();
            }
            return happened;
        });
    }

    /** Newest first. */
    public List<Entry> page(Filter filter, long beforeId, int limit) {
        return new WhereClause("id < ?", beforeId)
                .tenant(filter.tenantId())
                .and("contract_id = ?", new IdResolver(db).resolveFilter(filter.tenantId(), filter.contractId()))
                .and("actor = ?", filter.actor())
                .and("action = ?", filter.action())
                .in(db, "SELECT * FROM audit WHERE %s ORDER BY id DESC LIMIT " + limit)
                .query(AuditLog::read)
                .list();
    }

    /** The actions that occur in the tenant's entries, in alphabetical order. */
    public List<String> actions(String tenantId) {
        return new WhereClause("TRUE")
                .tenant(tenantId)
                .in(db, "SELECT DISTINCT action FROM audit WHERE %s ORDER BY action")
                .query((row, n) -> row.getString(1))
                .list();
    }

    /** Oldest first. */
    public List<Entry> of(ReminderId deadLetter) {
        return db.sql("SELECT * FROM audit WHERE reminder_id = ? ORDER BY id")
                .param(deadLetter.value())
                .query(AuditLog::read)
                .list();
    }

    private static Entry read(ResultSet row, int number) throws SQLException {
        AuditEvent auditEvent = new AuditEvent(
                row.getString("actor"),
                row.getString("action"),
                row.getString("tenant_id"),
                row.getString("contract_id"),
                row.getString("reminder_id"),
                row.getString("detail"));
        return new Entry(row.getLong("id"), Columns.instant(row, "done_at"), auditEvent);
    }
}
