package dev.tickler.starter.contracts;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.operations.Page;
import dev.tickler.starter.operations.Paging;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ContractsApi {
    private final Register register;

    ContractsApi(Register register) {
        this.register = register;
    }

    @GetMapping("/v1/contracts")
    @Operation(summary = "Search contracts by id, name or address")
    Page<ContractSummary> search(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String tenant,
            @RequestParam(defaultValue = "") String q,
            Paging paging) {
        return register.search(caller, tenant, q, paging);
    }

    @GetMapping("/v1/tenants/{tenant}/contracts/{id}")
    @Operation(summary = "Show a contract and its reminders")
    ContractView show(@AuthenticationPrincipal Caller caller, @PathVariable String tenant, @PathVariable String id) {
        return register.show(caller, tenant, id);
    }

    @DeleteMapping("/v1/tenants/{tenant}/contracts/{id}/personal-data")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Erase a contract's personal data")
    void erase(@AuthenticationPrincipal Caller caller, @PathVariable String tenant, @PathVariable String id) {
        register.erase(caller, tenant, id);
    }
}
