package dev.tickler.store;

import dev.tickler.domain.contract.ContractKey;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A query's conditions. Unused filters are left out of the SQL, so that the database can pick the best index. */
final class WhereClause {
    private final List<String> conditions = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();

    WhereClause(String condition, Object... parameters) {
        conditions.add(condition);
        values.addAll(List.of(parameters));
    }

    /** Adds nothing for a null. */
    WhereClause and(String condition, @Nullable Object value) {
        if (value != null) {
            conditions.add(condition);
            values.add(value);
        }
        return this;
    }

    WhereClause and(WhereClause other) {
        conditions.addAll(other.conditions);
        values.addAll(other.values);
        return this;
    }

    WhereClause tenant(String tenantId) {
        return tenantId.equals(ContractKey.EVERY_TENANT) ? this : and("tenant_id = ?", tenantId);
    }

    /** The conditions take the place of the query's {@code %s}. */
    JdbcClient.StatementSpec in(Database db, String query) {
        return db.sql(query.replace("%s", sql())).params(values);
    }

    String sql() {
        return String.join(" AND ", conditions);
    }

    List<Object> values() {
        return values;
    }
}
