package dev.tickler.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A query's conditions. Those not asked for are left out, so that each database can pick the index that suits the rest. */
final class Where {
    private final List<String> conditions = new ArrayList<>();
    private final List<Object> values = new ArrayList<>();

    Where(String condition, Object... itsValues) {
        conditions.add(condition);
        values.addAll(List.of(itsValues));
    }

    /** Adds nothing for a null. */
    Where and(String condition, @Nullable Object value) {
        if (value != null) {
            conditions.add(condition);
            values.add(value);
        }
        return this;
    }

    Where and(Where other) {
        conditions.addAll(other.conditions);
        values.addAll(other.values);
        return this;
    }

    Where tenant(String tenantId) {
        return tenantId.equals(Store.EVERY_TENANT) ? this : and("tenant_id = ?", tenantId);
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
