package dev.tickler.starter.console;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.deadletters.BulkOptions;
import dev.tickler.starter.deadletters.DeadLetterQueries;
import dev.tickler.starter.deadletters.DeadLetterSelection;
import dev.tickler.starter.deadletters.DeadLetterService;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.Paging;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

@Controller
@RequestMapping("/console/dead-letters")
class DeadLetterPages {
    private final DeadLetterQueries queries;
    private final DeadLetterService decisions;
    private final FlashMessageCookie flashMessages;

    DeadLetterPages(DeadLetterQueries queries, DeadLetterService decisions, FlashMessageCookie flashMessages) {
        this.queries = queries;
        this.decisions = decisions;
        this.flashMessages = flashMessages;
    }

    @GetMapping
    ModelAndView list(
            @AuthenticationPrincipal Caller caller,
            @ModelAttribute("selection") DeadLetterSelection selection,
            Paging paging) {
        ModelAndView page = new ModelAndView("console/dead-letters")
                .addObject("filtered", !selection.equals(DeadLetterSelection.EVERYTHING))
                .addObject("reasons", FailureCause.REASONS);
        try {
            List<DeadLetterQueries.Group> groups = queries.causes(caller, selection);
            return page.addObject("groups", groups)
                    .addObject(
                            "total",
                            groups.stream()
                                    .mapToLong(DeadLetterQueries.Group::count)
                                    .sum())
                    .addObject("page", queries.list(caller, selection, paging));
        } catch (ApiException e) {
            return FormError.show(e, page.addObject("total", 0));
        }
    }

    @GetMapping("/{id}")
    ModelAndView show(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
        return new ModelAndView("console/dead-letter", "letter", queries.show(caller, id));
    }

    @PostMapping("/{id}")
    ModelAndView decide(
            @AuthenticationPrincipal Caller caller,
            @PathVariable String id,
            @RequestParam String decision,
            @RequestParam(required = false) @Nullable String preview,
            RedirectAttributes next,
            HttpServletResponse response) {
        Decision wanted = parseDecision(decision);
        try {
            FlashMessage message =
                    decisions.decide(caller, id, wanted, false, shown(preview)).status()
                                    == DeadLetterService.Result.ALREADY_CLOSED
                            ? FlashMessage.ALREADY_CLOSED
                            : wanted == Decision.DISCARD ? FlashMessage.DISCARDING : FlashMessage.REDRIVING;
            next.addAttribute("id", id);
            return flashMessages.redirect("/console/dead-letters/{id}", message, response);
        } catch (ApiException e) {
            return FormError.show(e, show(caller, id));
        }
    }

    @GetMapping("/bulk")
    ModelAndView dryRun(
            @AuthenticationPrincipal Caller caller,
            @ModelAttribute("selection") DeadLetterSelection selection,
            @RequestParam String decision) {
        Decision wanted = parseDecision(decision);
        return new ModelAndView("console/bulk")
                .addObject("decision", wanted.toString())
                .addObject("perSecond", BulkOptions.DEFAULT_PER_SECOND)
                .addObject(
                        "result",
                        decisions.decideAll(
                                caller,
                                selection,
                                wanted,
                                new BulkOptions(true, true, BulkOptions.DEFAULT_PER_SECOND, null)));
    }

    @PostMapping("/bulk")
    ModelAndView decideAll(
            @AuthenticationPrincipal Caller caller,
            @ModelAttribute("selection") DeadLetterSelection selection,
            @RequestParam String decision,
            @RequestParam int perSecond,
            @RequestParam(required = false) @Nullable String preview,
            RedirectAttributes next,
            HttpServletResponse response) {
        try {
            decisions.decideAll(
                    caller,
                    selection,
                    parseDecision(decision),
                    new BulkOptions(true, false, perSecond, shown(preview)));
        } catch (ApiException e) {
            return FormError.show(e, dryRun(caller, selection, decision).addObject("perSecond", perSecond));
        }
        if (selection.tenant() != null) {
            next.addAttribute("tenant", selection.tenant());
        }
        return flashMessages.redirect("/console/dead-letters", FlashMessage.QUEUED, response);
    }

    /** The console decides only on what it has shown, so a form without a preview is refused like an invalid one. */
    private static String shown(@Nullable String preview) {
        return requireNonNullElse(preview, "");
    }

    private static Decision parseDecision(String decision) {
        return ApiException.parse("decision", decision, text -> ValueParsers.oneOf(List.of(Decision.values()), text));
    }
}
