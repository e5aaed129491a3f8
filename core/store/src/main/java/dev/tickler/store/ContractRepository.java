package dev.tickler.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.ReminderId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The table of contracts. Changes go through {@link ContractEditor}, which keeps their reminders in step. */
@Repository
public final class ContractRepository {
    private final Database db;

    ContractRepository(Database db) {
        this.db = db;
    }

    public Optional<Contract> find(ContractKey key) {
        return db.sql("SELECT * FROM contracts WHERE id = ?")
                .param(key.toString())
                .query(ContractRepository::read)
                .optional();
    }

    public List<Contract> findAll(Collection<ContractKey> keys) {
        return db.sql("SELECT * FROM contracts WHERE " + db.isAmong("id"))
                .param(db.list(keys.stream()))
                .query(ContractRepository::read)
                .list();
    }

    /** Has no entry for a contract that is erased. */
    public Map<ContractKey, ContractTerms> termsOf(Collection<ContractKey> keys) {
        return findAll(keys).stream()
                .filter(contract -> contract.terms() != null)
                .collect(toMap(Contract::key, contract -> requireNonNull(contract.terms())));
    }

    /** A page of contracts in the order of their keys. Pass null for the first page. */
    public List<Contract> page(@Nullable ContractKey after, int limit) {
        return db.sql("SELECT * FROM contracts WHERE id > ? ORDER BY id LIMIT ?")
                .params(Objects.toString(after, ""), limit)
                .query(ContractRepository::read)
                .list();
    }

    /** A page of the contracts that have the text in their id, in a name or in an address. */
    public List<Contract> search(String tenantId, String text, String afterKey, int limit) {
        return new WhereClause(
                        "(keywords LIKE ? ESCAPE '!' OR keywords LIKE ? ESCAPE '!')",
                        SearchKeywords.containing(text),
                        SearchKeywords.containing(SearchKeywords.asDialled(text)))
                .tenant(tenantId)
                .and("id > ?", afterKey)
                .in(db, "SELECT * FROM contracts WHERE %s ORDER BY id LIMIT " + limit)
                .query(ContractRepository::read)
                .list();
    }

    /** The tenants that have contracts. This reads one index entry for each, where {@code DISTINCT} would read all. */
    public List<String> tenantIds() {
        return db.sql("""
                WITH RECURSIVE tenants (id) AS (
                    SELECT min(tenant_id) FROM contracts
                    UNION ALL
                    SELECT (SELECT min(tenant_id) FROM contracts WHERE tenant_id > tenants.id)
                    FROM tenants WHERE tenants.id IS NOT NULL)
                SELECT id FROM tenants WHERE id IS NOT NULL""").query((row, n) -> row.getString(1)).list();
    }

    /** The contracts with a pending reminder or another term to come. */
    public List<ContractKey> needingAWorkflow(@Nullable ContractKey after, int limit) {
        return db.sql("""
                SELECT id FROM contracts
                WHERE id > ?
                  AND (recurs OR EXISTS (SELECT 1 FROM reminders WHERE contract = contracts.id AND next_at IS NOT NULL))
                ORDER BY id LIMIT ?""")
                .params(Objects.toString(after, ""), limit)
                .query((row, n) -> ContractKey.parse(row.getString(1)))
                .list();
    }

    /** Locks in the order of the key, as every writer does, so that two batches cannot deadlock. */
    List<Contract> lock(Collection<ContractKey> keys) {
        return db.sql("SELECT * FROM contracts WHERE " + db.isAmong("id") + " ORDER BY id" + db.forUpdate())
                .param(db.list(keys.stream()))
                .query(ContractRepository::read)
                .list();
    }

    /** A contract's lock guards its reminders too. */
    void lockContractsOf(Collection<ReminderId> reminders) {
        db.sql("SELECT id FROM contracts WHERE id IN (SELECT contract FROM reminders WHERE " + db.isAmong("id")
                        + ") ORDER BY id" + db.forUpdate())
                .param(db.list(reminders.stream()))
                .query()
                .singleColumn();
    }

    void insert(Collection<Contract> contracts) {
        db.batch("""
                INSERT INTO contracts (
                    tenant_id, event_id, occurred_at, received_at, cancelled, erased, recurs, terms, stops, keywords, id)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""", contracts, ContractRepository::columns);
    }

    void update(Collection<Contract> contracts) {
        db.batch("""
                UPDATE contracts
                SET tenant_id = ?, event_id = ?, occurred_at = ?, received_at = ?, cancelled = ?, erased = ?,
                    recurs = ?, terms = ?, stops = ?, keywords = ?
                WHERE id = ?""", contracts, ContractRepository::columns);
    }

    private static List<@Nullable Object> columns(Contract contract) {
        return Arrays.<@Nullable Object>asList(
                contract.key().tenantId(),
                contract.eventId(),
                contract.occurredAt().toString(),
                contract.receivedAt().toEpochMilli(),
                contract.cancelled(),
                contract.erased(),
                contract.recurs(),
                contract.terms() == null ? null : StoredTerms.toJson(contract.terms()),
                StoredStop.toJson(contract.stops()),
                SearchKeywords.of(contract),
                contract.key().toString());
    }

    static Contract read(ResultSet row, int number) throws SQLException {
        return new Contract(
                ContractKey.parse(row.getString("id")),
                row.getString("event_id"),
                Instant.parse(row.getString("occurred_at")),
                Columns.instant(row, "received_at"),
                row.getBoolean("cancelled"),
                row.getBoolean("erased"),
                Columns.parsedOrNull(row, "terms", StoredTerms::fromJson),
                StoredStop.fromJson(row.getString("stops")));
    }
}
