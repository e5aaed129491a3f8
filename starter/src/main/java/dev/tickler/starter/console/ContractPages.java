package dev.tickler.starter.console;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.access.Role;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.contracts.Register;
import dev.tickler.starter.operations.Declined;
import dev.tickler.starter.operations.Paging;
import dev.tickler.starter.proof.ProofCsv;
import dev.tickler.starter.proof.Proofs;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.servlet.ModelAndView;
import org.springframework.web.servlet.mvc.support.RedirectAttributes;

/** A contract's id travels in the query, where any id is safe. A browser would rewrite a path such as "..". */
@Controller
class ContractPages {
    private final Register register;
    private final Proofs proofs;

    ContractPages(Register register, Proofs proofs) {
        this.register = register;
        this.proofs = proofs;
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
                .addAttribute("page", register.search(caller, tenant, requireNonNullElse(q, ""), paging));
        return "console/contracts";
    }

    @GetMapping("/console/contracts/show")
    String show(
            @AuthenticationPrincipal Caller caller, @RequestParam String tenant, @RequestParam String id, Model model) {
        model.addAttribute("contract", register.show(caller, tenant, id));
        return "console/contract";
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

    @PostMapping("/console/contracts/erase")
    ModelAndView erase(
            @AuthenticationPrincipal Caller caller,
            @RequestParam String tenant,
            @RequestParam String id,
            @RequestParam(required = false) @Nullable String confirmation,
            RedirectAttributes next) {
        if (!id.equals(confirmation)) {
            caller.require(Role.OPERATE);
            return FormError.show(
                    Declined.invalid("confirmation", "is not the contract's id, so nothing was erased"),
                    new ModelAndView("console/contract", "contract", register.show(caller, tenant, id))
                            .addObject("confirmation", confirmation));
        }
        register.erase(caller, tenant, id);
        next.addAttribute("tenant", tenant).addAttribute("id", id);
        return new ModelAndView(Notice.ERASED.at("/console/contracts/show"));
    }
}
