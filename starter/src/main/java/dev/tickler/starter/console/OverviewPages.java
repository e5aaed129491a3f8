package dev.tickler.starter.console;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.overview.OverviewService;
import dev.tickler.starter.pause.PauseService;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
class OverviewPages {
    private final OverviewService overview;
    private final SystemHealth health;
    private final PauseService pauses;

    OverviewPages(OverviewService overview, SystemHealth health, PauseService pauses) {
        this.overview = overview;
        this.health = health;
        this.pauses = pauses;
    }

    @GetMapping({"/console", "/console/"})
    String show(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String tenant,
            Model model) {
        model.addAttribute("tenant", tenant == null && caller.isLimited() ? caller.tenantId() : tenant)
                .addAttribute("counts", overview.counts(caller, tenant))
                .addAttribute("chart", ReminderChart.of(overview.upcoming(caller, tenant)))
                .addAttribute("health", health.check(caller));
        return "console/overview";
    }

    @PostMapping("/console/pause")
    String pause(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String tenant,
            RedirectAttributes next) {
        pauses.pause(caller, tenant);
        return back(tenant, next);
    }

    @PostMapping("/console/resume")
    String resume(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String tenant,
            RedirectAttributes next) {
        pauses.resume(caller, tenant);
        return back(tenant, next);
    }

    private static String back(@Nullable String tenant, RedirectAttributes next) {
        if (tenant != null) {
            next.addAttribute("tenant", tenant);
        }
        return "redirect:/console";
    }
}
