package dev.tickler.starter.suppressions;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.SuppressionRepository.Suppression;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/tenants/{tenant}/suppressions")
class SuppressionsApi {
    private final SuppressionService suppressions;

    SuppressionsApi(SuppressionService suppressions) {
        this.suppressions = suppressions;
    }

    @GetMapping
    @Operation(summary = "List the addresses that a tenant does not write to")
    Page<Suppression> list(@AuthenticationPrincipal Caller caller, @PathVariable String tenant, Paging paging) {
        return suppressions.list(caller, tenant, paging);
    }

    @GetMapping("/{address}")
    @Operation(summary = "Show why an address is not written to")
    Page<Suppression> show(
            @AuthenticationPrincipal Caller caller, @PathVariable String tenant, @PathVariable String address) {
        return new Page<>(suppressions.find(caller, tenant, address), null);
    }

    @DeleteMapping("/{address}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Write to an address again")
    void lift(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String tenant,
            @PathVariable String address,
            @RequestParam(defaultValue = "false") boolean everyTenant) {
        suppressions.lift(caller, tenant, address, everyTenant);
    }
}
