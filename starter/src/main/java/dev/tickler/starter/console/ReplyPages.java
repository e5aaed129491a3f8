package dev.tickler.starter.console;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.Paging;
import dev.tickler.starter.replies.ReplyService;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
class ReplyPages {
    private final ReplyService replies;

    ReplyPages(ReplyService replies) {
        this.replies = replies;
    }

    @GetMapping("/console/replies")
    String list(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String tenant,
            Paging paging,
            Model model) {
        model.addAttribute("tenant", tenant).addAttribute("page", replies.list(caller, tenant, paging));
        return "console/replies";
    }
}
