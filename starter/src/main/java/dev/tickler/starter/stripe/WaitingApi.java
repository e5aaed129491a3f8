package dev.tickler.starter.stripe;

import dev.tickler.starter.access.Caller;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.StripeSubscriptionRepository;
import io.swagger.v3.oas.annotations.Operation;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class WaitingApi {
    private final StripeReconciler stripe;

    WaitingApi(StripeReconciler stripe) {
        this.stripe = stripe;
    }

    @GetMapping("/v1/tenants/{tenant}/stripe/waiting")
    @Operation(summary = "List the Stripe subscriptions that could not become contracts")
    Page<StripeSubscriptionRepository.Waiting> list(
            @AuthenticationPrincipal Caller caller, @PathVariable String tenant, Paging paging) {
        return stripe.waiting(caller, tenant, paging);
    }
}
