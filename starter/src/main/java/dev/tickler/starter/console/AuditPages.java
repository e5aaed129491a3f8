package dev.tickler.starter.console;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.audit.AuditService;
import dev.tickler.starter.listing.Paging;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;

@Controller
class AuditPages {
    private final AuditService audit;

    AuditPages(AuditService audit) {
        this.audit = audit;
    }

    @GetMapping("/console/audit")
    String list(@AuthenticationPrincipal Caller caller, AuditService.Query query, Paging paging, Model model) {
        model.addAttribute("page", audit.list(caller, query, paging)).addAttribute("actions", audit.actions(caller));
        return "console/audit";
    }
}
