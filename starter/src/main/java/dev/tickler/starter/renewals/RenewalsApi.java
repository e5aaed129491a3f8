package dev.tickler.starter.renewals;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.CountedPage;
import dev.tickler.starter.listing.Paging;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RenewalsApi {
    private final RenewalService renewals;

    RenewalsApi(RenewalService renewals) {
        this.renewals = renewals;
    }

    @GetMapping("/v1/renewals")
    @Operation(summary = "List renewals by deadline, with their coverage")
    @Nullable
    CountedPage<RenewalItem> list(
            @AuthenticationPrincipal Caller caller,
            RenewalParameters parameters,
            Paging paging,
            @RequestParam(required = false) @Nullable String format,
            HttpServletResponse response)
            throws IOException {
        return renewals.list(caller, parameters).answer(paging, format, response);
    }
}
