package dev.tickler.starter.console;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Reason;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.CoverageText;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.starter.reminders.ReminderList;
import dev.tickler.starter.reminders.ReminderParameters;
import dev.tickler.starter.reminders.ReminderService;
import dev.tickler.starter.renewals.RenewalItem;
import dev.tickler.starter.renewals.RenewalList;
import dev.tickler.starter.renewals.RenewalParameters;
import dev.tickler.starter.renewals.RenewalService;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;

/** The lists of renewals and of reminders. A refused filter is shown again on its page, with what is wrong. */
@Controller
class ListPages {
    /** A coverage and a reason, for which the page shows one piece of advice. */
    public record Problem(Coverage coverage, UncoveredReason reason) {
        public String advice() {
            return CoverageText.advice(coverage, reason);
        }
    }

    public record CoverageTotal(Coverage coverage, long count) {
        public String meaning() {
            return CoverageText.meaning(coverage);
        }
    }

    private final RenewalService renewals;
    private final ReminderService reminders;

    ListPages(RenewalService renewals, ReminderService reminders) {
        this.renewals = renewals;
        this.reminders = reminders;
    }

    @ModelAttribute("explain")
    ContractExplanations explanations() {
        return new ContractExplanations();
    }

    @GetMapping("/console/renewals")
    @Nullable
    ModelAndView renewals(
            @AuthenticationPrincipal Caller caller,
            RenewalParameters filter,
            Paging paging,
            @RequestParam(required = false) @Nullable String format,
            HttpServletResponse response)
            throws IOException {
        ModelAndView view = new ModelAndView("console/renewals", "filter", filter)
                .addObject("coverages", codes(Coverage.values()))
                .addObject("reasons", codes(UncoveredReason.values()));
        try {
            RenewalList list = renewals.list(caller, filter);
            if (list.exportIfAsked(format, response)) {
                return null;
            }
            Page<RenewalItem> page = list.page(paging);
            List<CoverageTotal> totals = list.totalsByCoverage().entrySet().stream()
                    .filter(entry -> entry.getValue() > 0)
                    .map(entry -> new CoverageTotal(entry.getKey(), entry.getValue()))
                    .toList();
            long total = totals.stream().mapToLong(CoverageTotal::count).sum();
            return view.addObject("page", page)
                    .addObject("total", total)
                    .addObject("totals", totals)
                    .addObject("amounts", total <= RenewalList.MAX_SUMMED ? list.amounts() : null)
                    .addObject("maxSummed", RenewalList.MAX_SUMMED)
                    .addObject("problems", problemsOf(page.items()));
        } catch (ApiException e) {
            return FormError.show(e, view);
        }
    }

    @GetMapping("/console/reminders")
    @Nullable
    ModelAndView reminders(
            @AuthenticationPrincipal Caller caller,
            ReminderParameters filter,
            Paging paging,
            @RequestParam(required = false) @Nullable String format,
            HttpServletResponse response)
            throws IOException {
        ModelAndView view = new ModelAndView("console/reminders", "filter", filter)
                .addObject("states", codes(ReminderState.values()))
                .addObject("reasons", codes(Reason.values()));
        try {
            ReminderList list = reminders.list(caller, filter);
            if (list.exportIfAsked(format, response)) {
                return null;
            }
            return view.addObject("page", list.page(paging)).addObject("total", list.total());
        } catch (ApiException e) {
            return FormError.show(e, view);
        }
    }

    private static List<Problem> problemsOf(List<RenewalItem> renewals) {
        return renewals.stream()
                .flatMap(item -> Stream.ofNullable(item.reason()).map(reason -> new Problem(item.coverage(), reason)))
                .distinct()
                .toList();
    }

    private static List<String> codes(Enum<?>[] values) {
        return Stream.of(values).map(EnumCodes::of).toList();
    }
}
