package dev.tickler.store;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** The tenants whose sending is paused. */
@Repository
public final class PauseRepository {

    private final Database db;
    private final InstantSource clock;

    PauseRepository(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    /** False if it was paused already. */
    public boolean add(String tenantId) {
        return db.write(() -> db.sql("INSERT INTO pauses (tenant_id, paused_at) VALUES (?, ?) ON CONFLICT DO NOTHING")
                        .params(tenantId, clock.millis())
                        .update())
                == 1;
    }

    /** False if it was not paused. */
    public boolean remove(String tenantId) {
        return db.write(() -> db.sql("DELETE FROM pauses WHERE tenant_id = ?")
                        .param(tenantId)
                        .update())
                == 1;
    }

    /** The paused tenants, and when each was paused. */
    public SortedMap<String, Instant> all() {
        SortedMap<String, Instant> all = new TreeMap<>();
        db.sql("SELECT tenant_id, paused_at FROM pauses").query((RowCallbackHandler)
                row -> all.put(row.getString("tenant_id"), Columns.instant(row, "paused_at")));
        return all;
    }

    static boolean isPaused(Set<String> paused, Reminder reminder) {
        return paused.contains(ContractKey.EVERY_TENANT)
                || paused.contains(reminder.key().contract().tenantId());
    }
}
