package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import java.util.List;
import org.junit.jupiter.api.Test;

class TenantIdsTest extends DatabaseTestBase {
    @Test
    void listsEachTenantOnce() {
        assertThat(store.contracts().tenantIds()).isEmpty();

        for (String key : List.of("acme/1", "acme/2", "acme-de/1", "Acme/1", "zeta/1")) {
            admit(new ContractEvent(key, ContractKey.parse(key), now, sample.terms(), key));
        }

        assertThat(store.contracts().tenantIds()).containsExactlyInAnyOrder("acme", "acme-de", "Acme", "zeta");
    }
}
