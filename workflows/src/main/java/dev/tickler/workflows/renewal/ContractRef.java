package dev.tickler.workflows.renewal;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tickler.domain.contract.ContractKey;

@JsonIgnoreProperties(ignoreUnknown = true)
public record ContractRef(String tenantId, String contractId) {
    public static ContractRef to(ContractKey key) {
        return new ContractRef(key.tenantId(), key.contractId());
    }

    public ContractKey key() {
        return new ContractKey(tenantId, contractId);
    }
}
