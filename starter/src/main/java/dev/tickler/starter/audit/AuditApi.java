package dev.tickler.starter.audit;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AuditApi {
    private final AuditService audit;

    AuditApi(AuditService audit) {
        this.audit = audit;
    }

    @GetMapping("/v1/audit")
    @Operation(summary = "List who did what, newest first")
    Page<AuditEntry> list(@AuthenticationPrincipal Caller caller, AuditService.Query query, Paging paging) {
        return audit.list(caller, query, paging);
    }
}
