package dev.tickler.starter.audit;

import dev.tickler.domain.access.Role;
import dev.tickler.input.Values;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.operations.Declined;
import dev.tickler.starter.operations.Page;
import dev.tickler.starter.operations.Paging;
import dev.tickler.store.Audit;
import dev.tickler.store.Store;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads the audit trail. */
@Component
public class Trail {
    /** A null matches anything. */
    public record Query(
            @Nullable String tenant,
            @Nullable String contract,
            @Nullable String actor,
            @Nullable String action) {}

    private final Store store;

    Trail(Store store) {
        this.store = store;
    }

    /** Newest first. */
    public Page<AuditEntry> list(Caller caller, Query query, Paging paging) {
        Audit.Filter filter = new Audit.Filter(
                caller.scope(Role.READ, query.tenant()),
                Declined.readIfGiven("contract", query.contract(), Values::id),
                Declined.readIfGiven("actor", query.actor(), Values::id),
                Declined.readIfGiven("action", query.action(), Values::id));
        long before = paging.position(Long::parseLong).orElse(Long.MAX_VALUE);
        return paging.page(store.audit().page(filter, before, paging.toFetch()), entry -> Long.toString(entry.id()))
                .map(AuditEntry::of);
    }
}
