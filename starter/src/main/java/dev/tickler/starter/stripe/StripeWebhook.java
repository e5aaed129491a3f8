package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.http.RequestBodies;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class StripeWebhook {
    private static final Logger log = LoggerFactory.getLogger(StripeWebhook.class);
    private static final DataSize MAX_EVENT_SIZE = DataSize.ofMegabytes(4);

    private final RequestBodies bodies;
    private final StripeSecrets secrets;
    private final StripeReconciler reconciler;
    private final MeterRegistry metrics;
    private final InstantSource clock;

    StripeWebhook(
            StripeSecrets secrets,
            StripeReconciler reconciler,
            MeterRegistry metrics,
            InstantSource clock,
            RequestBodies bodies) {
        this.bodies = bodies;
        this.secrets = secrets;
        this.reconciler = reconciler;
        this.metrics = metrics;
        this.clock = clock;
    }

    @PostMapping("/webhooks/stripe/{tenant}")
    Map<String, String> receive(
            @PathVariable String tenant,
            @RequestHeader(name = "Stripe-Signature", defaultValue = "") String signature,
            HttpServletRequest request) {
        try {
            ApiException.parse("the tenant", tenant, ValueParsers::tenantId);
            JsonNode event = RequestBodies.json(signedBody(tenant, signature, request));
            Optional<StripeEvent> stripeEvent = ApiException.parse("the event", event, json -> read(tenant, json));
            boolean stored = stripeEvent.isPresent() && reconciler.apply(tenant, stripeEvent.get());
            return Map.of("status", count(stored ? "accepted" : "ignored"));
        } catch (ApiException e) {
            count("refused");
            throw e;
        }
    }

    private byte[] signedBody(String tenant, String signature, HttpServletRequest request) {
        String secret = secrets.of(tenant, StripeSecrets.WEBHOOK_SECRET)
                .orElseThrow(
                        () -> ApiException.forbidden("Neither %1$s%2$s nor %1$s is set, so no signature can be checked"
                                .formatted(StripeSecrets.WEBHOOK_SECRET, StripeSecrets.suffixOf(tenant))));
        byte[] body = bodies.ofWebhook(request, MAX_EVENT_SIZE);
        StripeSignatures.verify(signature, body, secret, clock.instant());
        secrets.claim(tenant);
        return body;
    }

    /** The answer goes to Stripe, where nobody may be looking, so a refusal is logged as well. */
    private Optional<StripeEvent> read(String tenant, JsonNode event) {
        try {
            return StripeEvent.in(event, clock.instant());
        } catch (InvalidValueException e) {
            log.warn(
                    "Refused Stripe event {} for tenant {}: it {}",
                    StripeJson.id(event.path("id"), "id"),
                    tenant,
                    e.getMessage());
            throw e;
        }
    }

    private String count(String status) {
        metrics.counter("tickler.stripe.webhooks", "status", status).increment();
        return status;
    }
}
