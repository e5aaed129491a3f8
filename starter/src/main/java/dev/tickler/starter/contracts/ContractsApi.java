package dev.tickler.starter.contracts;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.input.Values;
import dev.tickler.starter.http.Refusal;
import dev.tickler.store.Store;
import java.time.InstantSource;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ContractsApi {
    private final Store store;
    private final InstantSource clock;

    ContractsApi(Store store, InstantSource clock) {
        this.store = store;
        this.clock = clock;
    }

    @GetMapping("/v1/tenants/{tenant}/contracts/{id}")
    ContractView show(@PathVariable String tenant, @PathVariable String id) {
        ContractKey key = new ContractKey(Refusal.unlessValid("the tenant", () -> Values.tenantId(tenant)), id);
        return store.planning()
                .find(key)
                .map(dossier -> ContractView.of(dossier, clock.instant()))
                .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "Tenant " + tenant + " has no contract " + id));
    }
}
