package dev.tickler.platform.providers;

import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The {@code SENDGRID_} settings. A worker sends with the API key, and a starter checks receipts with the webhook key. */
@ConfigurationProperties("sendgrid")
public record SendGridProperties(
        @Nullable String apiKey,
        @Nullable String webhookKey,
        @DefaultValue("https://api.sendgrid.com") URI baseUrl) {

    /** The components include secrets. */
    @Override
    public String toString() {
        return "SendGridProperties";
    }
}
