package dev.tickler.starter.console;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.coverage.Coverage;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.contracts.ContractService;
import dev.tickler.starter.contracts.RenewalCoverage;
import dev.tickler.starter.contracts.RenewalStopService;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.Paging;
import dev.tickler.starter.proof.ProofCsv;
import dev.tickler.starter.proof.ProofService;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** A contract's id travels in the query, where any id is safe. A browser would rewrite a path such as "..". */
@Controller
class ContractPages {
    private final ContractService contracts;
    private final RenewalStopService stops;
    private final ProofService proofs;
    private final FlashMessageCookie flashMessages;

    ContractPages(
            ContractService contracts,
            RenewalStopService stops,
            ProofService proofs,
            FlashMessageCookie flashMessages) {
        this.contracts = contracts;
        this.stops = stops;
        this.proofs = proofs;
        this.flashMessages = flashMessages;
    }

    @ModelAttribute("explain")
    ContractExplanations explanations() {
        return new ContractExplanations();
    }

    @GetMapping("/console/contracts")
    String search(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable String tenant,
            @RequestParam(required = false) @Nullable String q,
            Paging paging,
            Model model) {
        model.addAttribute("tenant", tenant)
                .addAttribute("q", q)
                .addAttribute("page", contracts.search(caller, tenant, requireNonNullElse(q, ""), paging));
        return "console/contracts";
    }

    @GetMapping("/console/contracts/show")
    ModelAndView show(@AuthenticationPrincipal Caller caller, @RequestParam String tenant, @RequestParam String id) {
        return new ModelAndView("console/contract", "contract", contracts.show(caller, tenant, id));
    }

    @GetMapping("/console/contracts/proof")
    void proof(
            @AuthenticationPrincipal Caller caller,
            @RequestParam String tenant,
            @RequestParam String id,
            HttpServletResponse response)
            throws IOException {
        ProofCsv.send(tenant + "-" + id, proofs.ofContract(caller, tenant, id), response);
    }

    @PostMapping("/console/contracts/acknowledge")
    ModelAndView acknowledge(
            @AuthenticationPrincipal Caller caller,
            @RequestParam String tenant,
            @RequestParam String id,
            @RequestParam String renewalDate,
            RedirectAttributes next,
            HttpServletResponse response) {
        return act(
                caller,
                tenant,
                id,
                next,
                response,
                () -> messageOf(stops.acknowledge(caller, tenant, id, renewalDate)));
    }

    @PostMapping("/console/contracts/waive")
    ModelAndView waive(
            @AuthenticationPrincipal Caller caller,
            @RequestParam String tenant,
            @RequestParam String id,
            @RequestParam String renewalDate,
            RedirectAttributes next,
            HttpServletResponse response) {
        return act(caller, tenant, id, next, response, () -> messageOf(stops.waive(caller, tenant, id, renewalDate)));
    }

    @PostMapping("/console/contracts/erase")
    ModelAndView erase(
            @AuthenticationPrincipal Caller caller,
            @RequestParam String tenant,
            @RequestParam String id,
            @RequestParam(required = false) @Nullable String confirmation,
            RedirectAttributes next,
            HttpServletResponse response) {
        if (!id.equals(confirmation)) {
            return FormError.show(
                    ApiException.invalid("confirmation", "is not the contract's id, so nothing was erased"),
                    show(caller, tenant, id).addObject("confirmation", confirmation));
        }
        return act(caller, tenant, id, next, response, () -> {
            contracts.erase(caller, tenant, id);
            return FlashMessage.ERASED;
        });
    }

    @PostMapping("/console/contracts/reinstate")
    ModelAndView reinstate(
            @AuthenticationPrincipal Caller caller,
            @RequestParam String tenant,
            @RequestParam String id,
            RedirectAttributes next,
            HttpServletResponse response) {
        return act(caller, tenant, id, next, response, () -> {
            contracts.reinstate(caller, tenant, id);
            return FlashMessage.REINSTATED;
        });
    }

    /** Carries out an action, and leads back to the contract's page with a message or an error. */
    private ModelAndView act(
            Caller caller,
            String tenant,
            String id,
            RedirectAttributes next,
            HttpServletResponse response,
            Supplier<FlashMessage> action) {
        try {
            FlashMessage message = action.get();
            next.addAttribute("tenant", tenant).addAttribute("id", id);
            return flashMessages.redirect("/console/contracts/show", message, response);
        } catch (ApiException e) {
            return FormError.show(e, show(caller, tenant, id));
        }
    }

    private static FlashMessage messageOf(RenewalCoverage renewal) {
        return renewal.coverage() == Coverage.ACKNOWLEDGED ? FlashMessage.ACKNOWLEDGED : FlashMessage.WAIVED;
    }
}
