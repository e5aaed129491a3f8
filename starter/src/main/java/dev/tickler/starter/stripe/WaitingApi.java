package dev.tickler.starter.stripe;

import dev.tickler.input.Values;
import dev.tickler.starter.http.Refusal;
import dev.tickler.store.Store;
import dev.tickler.store.StripeSubscriptions;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The subscriptions that could not be turned into contracts, and why. */
@RestController
class WaitingApi {
    private static final int LARGEST_PAGE = 1000;

    record Page(
            List<StripeSubscriptions.Waiting> items,
            @Nullable String next) {}

    private final StripeSubscriptions subscriptions;

    WaitingApi(Store store) {
        this.subscriptions = store.stripeSubscriptions();
    }

    @GetMapping("/v1/tenants/{tenant}/stripe/waiting")
    Page list(
            @PathVariable String tenant,
            @RequestParam(defaultValue = "") String cursor,
            @RequestParam(defaultValue = "100") int limit) {
        if (limit < 1 || limit > LARGEST_PAGE) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "limit must be from 1 to " + LARGEST_PAGE);
        }
        List<StripeSubscriptions.Waiting> found = subscriptions.waiting(
                Refusal.unlessValid("the tenant", () -> Values.tenantId(tenant)),
                Refusal.unlessValid("cursor", () -> Values.id(cursor)),
                limit + 1);
        return found.size() > limit
                ? new Page(found.subList(0, limit), found.get(limit - 1).subscriptionId())
                : new Page(found, null);
    }
}
