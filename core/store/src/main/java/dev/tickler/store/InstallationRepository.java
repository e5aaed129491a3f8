package dev.tickler.store;

import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Named values that all processes of this installation share. */
@Repository
public final class InstallationRepository {
    private final Database db;

    public InstallationRepository(Database db) {
        this.db = db;
    }

    /** Returns the stored value. If there is none, it stores the proposed one first. */
    public String getOrCreate(String name, String proposal) {
        return db.write(() -> {
            db.sql("INSERT INTO installation (name, value) VALUES (?, ?) ON CONFLICT DO NOTHING")
                    .params(name, proposal)
                    .update();
            return find(name).orElseThrow();
        });
    }

    public Optional<String> find(String name) {
        return db.sql("SELECT value FROM installation WHERE name = ?")
                .param(name)
                .query((row, n) -> row.getString(1))
                .optional();
    }

    /** Changes the value only if it is still the expected one, and says whether it was. */
    public boolean compareAndSet(String name, String expected, String value) {
        return db.write(() -> db.sql("UPDATE installation SET value = ? WHERE name = ? AND value = ?")
                        .params(value, name, expected)
                        .update())
                == 1;
    }

    public void set(String name, String value) {
        db.write(() -> db.sql(
                        "INSERT INTO installation (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value")
                .params(name, value)
                .update());
    }
}
