package dev.tickler.store;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Temporary tokens for an API key: the console's sessions and sign-in links. Only their hashes are stored. */
@Repository
public final class SessionTokens {
    private final Database db;

    SessionTokens(Database db) {
        this.db = db;
    }

    /** Adds a token, and deletes those that have expired. */
    public void add(String hash, String keyName, Instant now, Duration life) {
        db.run(() -> {
            db.sql("DELETE FROM passes WHERE expires_at <= ?")
                    .param(now.toEpochMilli())
                    .update();
            db.sql("INSERT INTO passes (hash, key_name, expires_at) VALUES (?, ?, ?)")
                    .params(hash, keyName, now.plus(life).toEpochMilli())
                    .update();
        });
    }

    /** The name of the token's key. Empty if the token is unknown or has expired. */
    public Optional<String> find(String hash, Instant now) {
        return db.sql("SELECT key_name FROM passes WHERE hash = ? AND expires_at > ?")
                .params(hash, now.toEpochMilli())
                .query((row, n) -> row.getString(1))
                .optional();
    }

    /** As {@link #find}, and deletes the token. Of two concurrent callers, only one gets it. */
    public Optional<String> take(String hash, Instant now) {
        return db.write(() -> db.sql("DELETE FROM passes WHERE hash = ? AND expires_at > ? RETURNING key_name")
                .params(hash, now.toEpochMilli())
                .query((row, n) -> row.getString(1))
                .optional());
    }
}
