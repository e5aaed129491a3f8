package dev.tickler.store;

import java.time.Duration;
import java.time.InstantSource;
import java.util.Map;
import org.springframework.stereotype.Repository;

/** Leases that one process at a time can hold. They are rows, not session locks, so they work through PgBouncer. */
@Repository
public final class LeaseRepository {
    private final Database db;
    private final InstantSource clock;

    LeaseRepository(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    /** Takes or extends the lease. Returns false if another process holds it and it has not expired. */
    public boolean acquire(String name, String holder, Duration time) {
        return db.write(() -> db.sql("""
                INSERT INTO leases (name, holder, expires_at) VALUES (:name, :holder, :now + :time)
                ON CONFLICT (name) DO UPDATE SET holder = excluded.holder, expires_at = excluded.expires_at
                WHERE leases.holder = excluded.holder OR leases.expires_at <= :now""")
                        .params(Map.of("name", name, "holder", holder, "now", clock.millis(), "time", time.toMillis()))
                        .update()
                == 1);
    }

    public void release(String name, String holder) {
        db.run(() -> db.sql("DELETE FROM leases WHERE name = ? AND holder = ?")
                .params(name, holder)
                .update());
    }
}
