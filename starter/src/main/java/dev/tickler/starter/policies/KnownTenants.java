package dev.tickler.starter.policies;

import dev.tickler.starter.access.Caller;
import dev.tickler.store.ContractRepository;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The tenants that have a contract or are named in the configuration. */
@Component
public class KnownTenants {
    private final ContractRepository contracts;
    private final PoliciesInForce policies;

    KnownTenants(ContractRepository contracts, PoliciesInForce policies) {
        this.contracts = contracts;
        this.policies = policies;
    }

    /** In alphabetical order. */
    public List<String> visibleTo(Caller caller) {
        return Stream.concat(contracts.tenantIds().stream(), policies.get().byId().keySet().stream())
                .filter(caller::sees)
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }
}
