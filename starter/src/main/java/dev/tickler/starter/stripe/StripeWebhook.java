package dev.tickler.starter.stripe;

import dev.tickler.intake.fields.BadValue;
import dev.tickler.intake.fields.Values;
import dev.tickler.starter.http.Bodies;
import dev.tickler.starter.http.Refusal;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class StripeWebhook {
    private static final Logger log = LoggerFactory.getLogger(StripeWebhook.class);
    private static final DataSize LARGEST_EVENT = DataSize.ofMegabytes(4);

    private final TenantSecrets secrets;
    private final Reconciler reconciler;
    private final MeterRegistry meters;
    private final InstantSource clock;

    StripeWebhook(TenantSecrets secrets, Reconciler reconciler, MeterRegistry meters, InstantSource clock) {
        this.secrets = secrets;
        this.reconciler = reconciler;
        this.meters = meters;
        this.clock = clock;
    }

    @PostMapping("/webhooks/stripe/{tenant}")
    Map<String, String> receive(
            @PathVariable String tenant,
            @RequestHeader(name = "Stripe-Signature", defaultValue = "") String signature,
            HttpServletRequest request) {
        try {
            Refusal.unlessValid("the tenant", () -> Values.tenantId(tenant));
            JsonNode event = Bodies.json(signedBody(tenant, signature, request));
            Optional<News> news = Refusal.unlessValid("the event", () -> read(tenant, event));
            boolean stored = news.isPresent() && reconciler.apply(tenant, news.get());
            return Map.of("status", count(stored ? "accepted" : "ignored"));
        } catch (Refusal e) {
            count("refused");
            throw e;
        }
    }

    private byte[] signedBody(String tenant, String signature, HttpServletRequest request) {
        String secret = secrets.of(tenant, TenantSecrets.WEBHOOK_SECRET)
                .orElseThrow(() -> new Refusal(
                        HttpStatus.FORBIDDEN,
                        "Neither %1$s%2$s nor %1$s is set, so no signature can be checked"
                                .formatted(TenantSecrets.WEBHOOK_SECRET, TenantSecrets.suffixOf(tenant))));
        byte[] body = Bodies.bytes(request, LARGEST_EVENT);
        Signatures.verify(signature, body, secret, clock.instant());
        secrets.claim(tenant);
        return body;
    }

    /** The answer goes to Stripe, where nobody may be looking, so a refusal is logged as well. */
    private Optional<News> read(String tenant, JsonNode event) {
        try {
            return News.in(event, clock.instant());
        } catch (BadValue e) {
            log.warn(
                    "Refused Stripe event {} for tenant {}: it {}",
                    Parts.id(event.path("id"), "id"),
                    tenant,
                    e.getMessage());
            throw e;
        }
    }

    private String count(String status) {
        meters.counter("tickler.stripe.webhooks", "status", status).increment();
        return status;
    }
}
