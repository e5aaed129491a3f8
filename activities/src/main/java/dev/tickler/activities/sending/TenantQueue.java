package dev.tickler.activities.sending;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** A queue in which tenants take turns. Each tenant's own items keep their order. It is not thread-safe. */
final class TenantQueue<T> {
    private final LinkedHashMap<String, Deque<T>> byTenant = new LinkedHashMap<>();

    void add(String tenantId, T item) {
        byTenant.computeIfAbsent(tenantId, first -> new ArrayDeque<>()).add(item);
    }

    boolean isEmpty() {
        return byTenant.isEmpty();
    }

    /** Takes the first item of the tenant that has waited longest for its turn. The queue must not be empty. */
    T remove() {
        Map.Entry<String, Deque<T>> tenant = byTenant.pollFirstEntry();
        T item = tenant.getValue().remove();
        if (!tenant.getValue().isEmpty()) {
            byTenant.put(tenant.getKey(), tenant.getValue());
        }
        return item;
    }
}
