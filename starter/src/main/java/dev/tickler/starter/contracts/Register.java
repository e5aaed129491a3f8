package dev.tickler.starter.contracts;

import dev.tickler.domain.access.Role;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.input.Values;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.operations.Declined;
import dev.tickler.starter.operations.Page;
import dev.tickler.starter.operations.Paging;
import dev.tickler.store.Store;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds and shows contracts, and erases their personal data. */
@Component
public class Register {
    private static final int LONGEST_QUERY = 300;

    private final Store store;
    private final InstantSource clock;

    Register(Store store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
    }

    /** By any part of the id, a name or an address. An empty query lists them all. */
    public Page<ContractSummary> search(Caller caller, @Nullable String tenant, String query, Paging paging) {
        List<Contract> found = store.contracts()
                .search(
                        caller.scope(Role.READ, tenant),
                        Declined.read("the query", query, text -> Values.line(text, LONGEST_QUERY))
                                .strip(),
                        paging.position(Paging::decode).orElse(""),
                        paging.toFetch());
        return paging.page(found, contract -> Paging.encode(contract.key()))
                .map(contract -> ContractSummary.of(contract, clock.instant()));
    }

    public ContractView show(Caller caller, String tenant, String contractId) {
        ContractKey key = caller.contract(Role.READ, tenant, contractId);
        return store.planning()
                .find(key)
                .map(dossier -> ContractView.of(dossier, clock.instant()))
                .orElseThrow(() -> unknown(key));
    }

    /** Nothing more is sent for it, unless a later event brings it back. Harmless twice. */
    public void erase(Caller caller, String tenant, String contractId) {
        ContractKey key = caller.contract(Role.OPERATE, tenant, contractId);
        if (!store.erasure().erase(key, caller.name())) {
            throw unknown(key);
        }
    }

    public static Declined unknown(ContractKey key) {
        return new Declined(
                Declined.Why.NOT_FOUND, "Tenant " + key.tenantId() + " has no contract " + key.contractId());
    }
}
