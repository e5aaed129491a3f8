package dev.tickler.starter.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.contract.Contract;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A contract as a search lists it: without its reminders. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ContractSummary(
        String tenantId,
        String contractId,
        Contract.Standing status,
        @JsonUnwrapped ContractView.@Nullable TermsView terms) {

    static ContractSummary of(Contract contract, Instant now) {
        return new ContractSummary(
                contract.key().tenantId(),
                contract.key().contractId(),
                contract.standing(now),
                contract.terms() == null ? null : ContractView.TermsView.of(contract.terms(), now));
    }
}
