package dev.tickler.starter.console;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.reminder.Cause;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.intake.fields.Values;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.deadletters.Bulk;
import dev.tickler.starter.deadletters.Deciding;
import dev.tickler.starter.deadletters.Selection;
import dev.tickler.starter.deadletters.Triage;
import dev.tickler.starter.operations.Declined;
import dev.tickler.starter.operations.Paging;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/console/dead-letters")
class DeadLetterPages {
    private final Triage triage;
    private final Deciding deciding;
    private final NoticeCookie notices;

    DeadLetterPages(Triage triage, Deciding deciding, NoticeCookie notices) {
        this.triage = triage;
        this.deciding = deciding;
        this.notices = notices;
    }

    @GetMapping
    ModelAndView desk(@AuthenticationPrincipal Caller caller, Selection selection, Paging paging) {
        ModelAndView page = new ModelAndView("console/dead-letters")
                .addObject("filtered", !selection.equals(Selection.EVERYTHING))
                .addObject("reasons", Cause.REASONS);
        try {
            List<Triage.Group> groups = triage.causes(caller, selection);
            return page.addObject("groups", groups)
                    .addObject(
                            "total",
                            groups.stream().mapToLong(Triage.Group::count).sum())
                    .addObject("page", triage.list(caller, selection, paging));
        } catch (Declined e) {
            return FormError.show(e, page.addObject("total", 0));
        }
    }

    @GetMapping("/{id}")
    ModelAndView show(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
        return new ModelAndView("console/dead-letter", "letter", triage.show(caller, id));
    }

    @PostMapping("/{id}")
    ModelAndView decide(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String id,
            @RequestParam String decision,
            @RequestParam(required = false) @Nullable String preview,
            RedirectAttributes next,
            HttpServletResponse response) {
        Decision wanted = read(decision);
        try {
            Notice notice =
                    deciding.decide(caller, id, wanted, false, shown(preview)).status()
                                    == Deciding.Result.ALREADY_CLOSED
                            ? Notice.ALREADY_CLOSED
                            : wanted == Decision.DISCARD ? Notice.DISCARDING : Notice.REDRIVING;
            next.addAttribute("id", id);
            return notices.redirect("/console/dead-letters/{id}", notice, response);
        } catch (Declined e) {
            return FormError.show(e, show(caller, id));
        }
    }

    @GetMapping("/bulk")
    ModelAndView dryRun(@AuthenticationPrincipal Caller caller, Selection selection, @RequestParam String decision) {
        Decision wanted = read(decision);
        return new ModelAndView("console/bulk")
                .addObject("decision", wanted.toString())
                .addObject("pace", Bulk.USUAL_PACE)
                .addObject(
                        "tally",
                        deciding.decideAll(caller, selection, wanted, new Bulk(true, true, Bulk.USUAL_PACE, null)));
    }

    @PostMapping("/bulk")
    ModelAndView decideAll(
            @AuthenticationPrincipal Caller caller,
            Selection selection,
            @RequestParam String decision,
            @RequestParam int perSecond,
            @RequestParam(required = false) @Nullable String preview,
            RedirectAttributes next,
            HttpServletResponse response) {
        try {
            deciding.decideAll(caller, selection, read(decision), new Bulk(true, false, perSecond, shown(preview)));
        } catch (Declined e) {
            return FormError.show(e, dryRun(caller, selection, decision).addObject("pace", perSecond));
        }
        if (selection.tenant() != null) {
            next.addAttribute("tenant", selection.tenant());
        }
        return notices.redirect("/console/dead-letters", Notice.QUEUED, response);
    }

    /** The console decides only on what it has shown, so a form without a preview is refused like an invalid one. */
    private static String shown(@Nullable String preview) {
        return requireNonNullElse(preview, "");
    }

    private static Decision read(String decision) {
        return Declined.read("decision", decision, text -> Values.oneOf(List.of(Decision.values()), text));
    }
}
