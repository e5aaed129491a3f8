package dev.tickler.store;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.contract.ContractKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Counts and pages through rows that lie in several ranges of an index, such as one range for each state. A database
 * would sort all matches of {@code state IN (…) ORDER BY …}. This reads a page from each range and merges those.
 *
 * @param sortKey the columns that order the rows and identify one
 * @param contracts the only contracts to look at, or null for all
 * @param ranges no row may be in two of them
 */
record KeysetQuery(
        Database db,
        String table,
        List<String> sortKey,
        @Nullable List<ContractKey> contracts,
        List<WhereClause> ranges) {

    /** The keys that a contract's id may have: one, or for {@code *} one in each tenant. Null without an id. */
    static @Nullable List<ContractKey> contractKeys(Database db, String tenantId, @Nullable String contractId) {
        if (contractId == null) {
            return null;
        }
        List<String> tenants =
                tenantId.equals(ContractKey.EVERY_TENANT) ? new ContractRepository(db).tenantIds() : List.of(tenantId);
        String storedId = new IdResolver(db)
                .resolve(new ContractKey(tenantId, contractId))
                .contractId();
        return tenants.stream().map(tenant -> new ContractKey(tenant, storedId)).toList();
    }

    long count() {
        return counts().stream().mapToLong(Long::longValue).sum();
    }

    /** How many rows each range has, in the order of the ranges. */
    List<Long> counts() {
        String counts = ranges.stream()
                .map(range -> "(SELECT count(*) FROM listed WHERE " + range.sql() + ")")
                .collect(joining(", "));
        return statement("SELECT " + counts, ranges)
                .query((row, n) -> {
                    List<Long> found = new ArrayList<>();
                    for (int column = 1; column <= ranges.size(); column++) {
                        found.add(row.getLong(column));
                    }
                    return found;
                })
                .single();
    }

    /** The rows that follow the given values of the sort key. */
    <T> List<T> page(List<Object> after, int limit, RowMapper<T> reader) {
        String key = String.join(", ", sortKey);
        String follows = "(%s) > (%s)".formatted(key, String.join(", ", Collections.nCopies(after.size(), "?")));
        List<WhereClause> rest = ranges.stream()
                .map(range -> new WhereClause(follows, after.toArray()).and(range))
                .toList();
        String firstRows = " ORDER BY " + key + " LIMIT " + limit;
        String candidates = rest.stream()
                .map(range -> "SELECT * FROM (SELECT %s FROM listed WHERE %s%s) AS part"
                        .formatted(key, range.sql(), firstRows))
                .collect(joining(" UNION ALL "));
        String sql = "SELECT whole.* FROM (%s%s) AS page JOIN %s AS whole USING (%s) ORDER BY %s"
                .formatted(candidates, firstRows, table, key, key);
        return statement(sql, rest).query(reader).list();
    }

    /** A contract's few rows are fetched first, or SQLite would prefer the index that gives the order. */
    private JdbcClient.StatementSpec statement(String query, List<WhereClause> conditions) {
        JdbcClient.StatementSpec statement = contracts == null
                ? db.sql("WITH listed AS NOT MATERIALIZED (SELECT * FROM %s) %s".formatted(table, query))
                : db.sql("WITH listed AS MATERIALIZED (SELECT * FROM %s WHERE %s) %s"
                                .formatted(table, db.isAmong("contract"), query))
                        .param(db.list(contracts.stream()));
        return statement.params(
                conditions.stream().flatMap(where -> where.values().stream()).toList());
    }
}
