package dev.tickler.starter.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.store.BlockedAddresses;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A contract as a search lists it: with the coverage of its current renewal, and without its reminders. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ContractSummary(
        String tenantId,
        String contractId,
        Contract.Standing status,
        @JsonUnwrapped @Nullable TermsView terms,
        @Nullable Coverage coverage,
        @Nullable UncoveredReason reason) {

    static ContractSummary of(
            Contract contract, @Nullable RenewalCoverage current, BlockedAddresses blocked, Instant now) {
        return new ContractSummary(
                contract.key().tenantId(),
                contract.key().contractId(),
                contract.standing(now),
                TermsView.of(contract, blocked, now),
                current == null ? null : current.coverage(),
                current == null ? null : current.reason());
    }
}
