package dev.tickler.store;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Stop;
import dev.tickler.domain.contract.Terms;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;

/** The table of contracts. Changes go through {@link Planning}, which keeps their reminders in step. */
public final class Contracts {
    private static final TypeReference<List<Stop>> STOPS = new TypeReference<>() {};

    private final Database db;

    Contracts(Database db) {
        this.db = db;
    }

    public Optional<Contract> find(ContractKey key) {
        return db.sql("SELECT * FROM contracts WHERE id = ?")
                .param(key.toString())
                .query(Contracts::read)
                .optional();
    }

    public List<Contract> findAll(Collection<ContractKey> keys) {
        return db.sql("SELECT * FROM contracts WHERE " + db.isAmong("id"))
                .param(db.list(keys.stream()))
                .query(Contracts::read)
                .list();
    }

    /** In the order of their keys, from the start or after one. */
    public List<Contract> page(@Nullable ContractKey after, int limit) {
        return db.sql("SELECT * FROM contracts WHERE id > ? ORDER BY id LIMIT ?")
                .params(Objects.toString(after, ""), limit)
                .query(Contracts::read)
                .list();
    }

    /** As {@link #page}, of those that have the text in their id, their customer or an address. */
    public List<Contract> search(String tenantId, String text, String afterKey, int limit) {
        return new Where(
                        "(keywords LIKE ? ESCAPE '!' OR keywords LIKE ? ESCAPE '!')",
                        Keywords.containing(text),
                        Keywords.containing(Keywords.asDialled(text)))
                .tenant(tenantId)
                .and("id > ?", afterKey)
                .in(db, "SELECT * FROM contracts WHERE %s ORDER BY id LIMIT " + limit)
                .query(Contracts::read)
                .list();
    }

    /** Those with a pending reminder or another term to come. */
    public List<ContractKey> needingAWorkflow() {
        return db.sql("""
                SELECT id FROM contracts WHERE recurs
                UNION SELECT contract FROM reminders WHERE next_at IS NOT NULL""")
                .query((row, n) -> ContractKey.parse(row.getString(1)))
                .list();
    }

    /** Locks in the order of the key, as every writer does, so that two batches cannot deadlock. */
    List<Contract> lock(Collection<ContractKey> keys) {
        return db.sql("SELECT * FROM contracts WHERE " + db.isAmong("id") + " ORDER BY id" + db.forUpdate())
                .param(db.list(keys.stream()))
                .query(Contracts::read)
                .list();
    }

    void insert(Collection<Contract> contracts) {
        db.batch("""
                INSERT INTO contracts (tenant_id, event_id, occurred_at, cancelled, recurs, terms, stops, keywords, id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""", contracts, Contracts::columns);
    }

    void update(Collection<Contract> contracts) {
        db.batch("""
                UPDATE contracts
                SET tenant_id = ?, event_id = ?, occurred_at = ?, cancelled = ?, recurs = ?, terms = ?, stops = ?,
                    keywords = ?
                WHERE id = ?""", contracts, Contracts::columns);
    }

    private static List<@Nullable Object> columns(Contract contract) {
        return Arrays.<@Nullable Object>asList(
                contract.key().tenantId(),
                contract.eventId(),
                contract.occurredAt().toString(),
                contract.cancelled(),
                contract.recurs(),
                contract.terms() == null ? null : Columns.JSON.writeValueAsString(contract.terms()),
                Columns.JSON.writeValueAsString(contract.stops()),
                Keywords.of(contract),
                contract.key().toString());
    }

    private static Contract read(ResultSet row, int number) throws SQLException {
        return new Contract(
                ContractKey.parse(row.getString("id")),
                row.getString("event_id"),
                Instant.parse(row.getString("occurred_at")),
                row.getBoolean("cancelled"),
                Columns.parsedOrNull(row, "terms", json -> Columns.JSON.readValue(json, Terms.class)),
                Columns.JSON.readValue(row.getString("stops"), STOPS));
    }
}
