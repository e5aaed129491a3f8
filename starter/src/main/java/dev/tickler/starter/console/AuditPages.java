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
    private final AuditService trail;

    AuditPages(AuditService trail) {
        this.trail = trail;
    }

    @GetMapping("/console/audit")
    String list(@AuthenticationPrincipal Caller caller, AuditService.Query query, Paging paging, Model model) {
        model.addAttribute("page", trail.list(caller, query, paging)).addAttribute("actions", trail.actions(caller));
        return "console/audit";
    }
}
