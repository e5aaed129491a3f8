package dev.tickler.starter.proof;

import dev.tickler.starter.access.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@ApiResponse(
        responseCode = "200",
        description = "One row for each call to a provider",
        content = @Content(mediaType = "text/csv"))
class ProofApi {
    private final ProofService proofs;

    ProofApi(ProofService proofs) {
        this.proofs = proofs;
    }

    @GetMapping("/v1/tenants/{tenant}/contracts/{id}/proof")
    @Operation(summary = "Export a contract's proof of notice")
    void ofContract(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String tenant,
            @PathVariable String id,
            HttpServletResponse response)
            throws IOException {
        ProofCsv.send(tenant + "-" + id, proofs.ofContract(caller, tenant, id), response);
    }

    @GetMapping("/v1/tenants/{tenant}/proof")
    @Operation(summary = "Export a tenant's proof of notice")
    void ofTenant(@AuthenticationPrincipal Caller caller, @PathVariable String tenant, HttpServletResponse response)
            throws IOException {
        ProofCsv.send(tenant, proofs.ofTenant(caller, tenant), response);
    }
}
