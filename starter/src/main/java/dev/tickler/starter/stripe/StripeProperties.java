package dev.tickler.starter.stripe;

import java.net.URI;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The setting {@code STRIPE_BASE_URL}. {@link StripeSecrets} reads the secrets, whose names can end in a tenant id. */
@ConfigurationProperties("stripe")
public record StripeProperties(
        @DefaultValue("https://api.stripe.com") URI baseUrl) {}
