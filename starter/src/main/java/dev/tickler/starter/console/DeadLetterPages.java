package dev.tickler.starter.console;

import dev.tickler.domain.reminder.Cause;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.input.Values;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.deadletters.Bulk;
import dev.tickler.starter.deadletters.Deciding;
import dev.tickler.starter.deadletters.Selection;
import dev.tickler.starter.deadletters.Triage;
import dev.tickler.starter.operations.Declined;
import dev.tickler.starter.operations.Paging;
import java.util.List;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/console/dead-letters")
class DeadLetterPages {
    private final Triage triage;
    private final Deciding deciding;

    DeadLetterPages(Triage triage, Deciding deciding) {
        this.triage = triage;
        this.deciding = deciding;
    }

    @GetMapping
    String desk(@AuthenticationPrincipal Caller caller, Selection selection, Paging paging, Model model) {
        List<Triage.Group> groups = triage.causes(caller, selection);
        model.addAttribute("groups", groups)
                .addAttribute(
                        "total", groups.stream().mapToLong(Triage.Group::count).sum())
                .addAttribute("filtered", !selection.equals(Selection.EVERYTHING))
                .addAttribute("reasons", Cause.REASONS)
                .addAttribute("page", triage.list(caller, selection, paging).map(DeadLetterSummary::of));
        return "console/dead-letters";
    }

    @GetMapping("/{id}")
    String show(@AuthenticationPrincipal Caller caller, @PathVariable String id, Model model) {
        model.addAttribute("letter", triage.show(caller, id));
        return "console/dead-letter";
    }

    @PostMapping("/{id}")
    String decide(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String id,
            @RequestParam String decision,
            RedirectAttributes next) {
        Decision wanted = read(decision);
        Notice notice = deciding.decide(caller, id, wanted, false) == Deciding.Result.ALREADY_CLOSED
                ? Notice.ALREADY_CLOSED
                : wanted == Decision.DISCARD ? Notice.DISCARDING : Notice.REDRIVING;
        next.addAttribute("id", id);
        return notice.at("/console/dead-letters/{id}");
    }

    @GetMapping("/bulk")
    String dryRun(
            @AuthenticationPrincipal Caller caller, Selection selection, @RequestParam String decision, Model model) {
        Decision wanted = read(decision);
        model.addAttribute("decision", wanted.toString())
                .addAttribute("pace", Bulk.USUAL_PACE)
                .addAttribute(
                        "tally", deciding.decideAll(caller, selection, wanted, new Bulk(true, true, Bulk.USUAL_PACE)));
        return "console/bulk";
    }

    @PostMapping("/bulk")
    String decideAll(
            @AuthenticationPrincipal Caller caller,
            Selection selection,
            @RequestParam String decision,
            @RequestParam int perSecond,
            RedirectAttributes next) {
        deciding.decideAll(caller, selection, read(decision), new Bulk(true, false, perSecond));
        if (selection.tenant() != null) {
            next.addAttribute("tenant", selection.tenant());
        }
        return Notice.QUEUED.at("/console/dead-letters");
    }

    private static Decision read(String decision) {
        return Declined.read("decision", decision, text -> Values.oneOf(List.of(Decision.values()), text));
    }
}
