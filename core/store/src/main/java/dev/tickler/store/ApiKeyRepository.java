package dev.tickler.store;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Hashes;
import dev.tickler.domain.access.Role;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The table of API keys. A revoked key keeps its row, so that a name in the audit trail always means the same key. */
@Repository
public final class ApiKeyRepository {
    /** An API key. Its tenant is {@code *} if it is valid for all tenants. */
    public record Key(
            String name,
            Role role,
            String tenantId,
            Instant createdAt,
            @Nullable Instant revokedAt) {}

    private final Database db;

    ApiKeyRepository(Database db) {
        this.db = db;
    }

    /** False if the name is taken. Only a hash of the secret is kept; being long and random, it needs no salt. */
    public boolean add(Key key, String secret) {
        return db.write(() -> db.sql("""
                INSERT INTO api_keys (name, hash, role, tenant_id, created_at) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT DO NOTHING""")
                        .params(
                                key.name(),
                                Hashes.of(secret),
                                key.role().toString(),
                                key.tenantId(),
                                key.createdAt().toEpochMilli())
                        .update()
                == 1);
    }

    /** False if there is no such key, or it is revoked already. */
    public boolean revoke(String name, Instant now) {
        return db.write(() -> db.sql("UPDATE api_keys SET revoked_at = ? WHERE name = ? AND revoked_at IS NULL")
                        .params(now.toEpochMilli(), name)
                        .update()
                == 1);
    }

    public Optional<Key> inForce(String secret) {
        return db.sql("SELECT * FROM api_keys WHERE hash = ? AND revoked_at IS NULL")
                .param(Hashes.of(secret))
                .query(ApiKeyRepository::read)
                .optional();
    }

    public Optional<Key> inForceByName(String name) {
        return db.sql("SELECT * FROM api_keys WHERE name = ? AND revoked_at IS NULL")
                .param(name)
                .query(ApiKeyRepository::read)
                .optional();
    }

    public List<Key> all() {
        return db.sql("SELECT * FROM api_keys ORDER BY name")
                .query(ApiKeyRepository::read)
                .list();
    }

    private static Key read(ResultSet row, int number) throws SQLException {
        return new Key(
                row.getString("name"),
                EnumCodes.parse(Role.class, row.getString("role")),
                row.getString("tenant_id"),
                Columns.instant(row, "created_at"),
                Columns.instantOrNull(row, "revoked_at"));
    }
}
