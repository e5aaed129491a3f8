package dev.tickler.starter.contracts;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ContractsApi {
    private static final String WHICH_RENEWAL =
            "Its remaining reminders are skipped. Without renewalDate this acts on the"
                    + " current renewal, or on the latest if none is to come. It answers 409 if an earlier renewal was missed and"
                    + " is still alerted on.";

    /** Its {@code status} is {@code reinstated}, or {@code unchanged} if the contract accepted events already. */
    record Reinstatement(String status) {}

    private final ContractService contracts;
    private final RenewalStopService stops;

    ContractsApi(ContractService contracts, RenewalStopService stops) {
        this.contracts = contracts;
        this.stops = stops;
    }

    @GetMapping("/v1/contracts")
    @Operation(summary = "Search contracts by id, name or address")
    Page<ContractSummary> search(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String tenant,
            @RequestParam(defaultValue = "") String q,
            Paging paging) {
        return contracts.search(caller, tenant, q, paging);
    }

    @GetMapping("/v1/tenants/{tenant}/contracts/{id}")
    @Operation(summary = "Show a contract with its renewals and reminders")
    ContractView show(@AuthenticationPrincipal Caller caller, @PathVariable String tenant, @PathVariable String id) {
        return contracts.show(caller, tenant, id);
    }

    @PostMapping("/v1/tenants/{tenant}/contracts/{id}/acknowledge")
    @Operation(summary = "Record that the customer knows of a renewal", description = WHICH_RENEWAL)
    RenewalCoverage acknowledge(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String tenant,
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String renewalDate) {
        return stops.acknowledge(caller, tenant, id, renewalDate);
    }

    @PostMapping("/v1/tenants/{tenant}/contracts/{id}/waive")
    @Operation(summary = "Record that nobody need be told of a renewal", description = WHICH_RENEWAL)
    RenewalCoverage waive(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String tenant,
            @PathVariable String id,
            @RequestParam(required = false) @Nullable String renewalDate) {
        return stops.waive(caller, tenant, id, renewalDate);
    }

    @PostMapping("/v1/tenants/{tenant}/contracts/{id}/reinstate")
    @Operation(summary = "Let the next event bring an erased contract back")
    Reinstatement reinstate(
            @AuthenticationPrincipal Caller caller, @PathVariable String tenant, @PathVariable String id) {
        return new Reinstatement(contracts.reinstate(caller, tenant, id) ? "reinstated" : "unchanged");
    }

    @DeleteMapping("/v1/tenants/{tenant}/contracts/{id}/personal-data")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Erase a contract's personal data")
    void erase(@AuthenticationPrincipal Caller caller, @PathVariable String tenant, @PathVariable String id) {
        contracts.erase(caller, tenant, id);
    }
}
