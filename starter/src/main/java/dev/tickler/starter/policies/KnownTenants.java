package dev.tickler.starter.policies;

import dev.tickler.starter.access.Caller;
import dev.tickler.store.Store;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The tenants that have a contract or are named in the configuration. */
@Component
public class KnownTenants {
    private final Store store;
    private final PoliciesInForce policies;

    KnownTenants(Store store, PoliciesInForce policies) {
        this.store = store;
        this.policies = policies;
    }

    /** In alphabetical order. */
    public List<String> visibleTo(Caller caller) {
        return Stream.concat(store.contracts().tenantIds().stream(), policies.get().byId().keySet().stream())
                .filter(caller::sees)
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }
}
