package dev.tickler.platform.providers;

import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The {@code TWILIO_} settings. A starter needs only the auth token, to check signatures, and the sender. */
@ConfigurationProperties("twilio")
public record TwilioProperties(
        @Nullable String accountSid,
        @Nullable String authToken,
        @Nullable String apiKey,
        @Nullable String apiSecret,
        @Nullable String from,
        @DefaultValue("https://api.twilio.com") URI baseUrl) {

    /** The components include secrets. */
    @Override
    public String toString() {
        return "TwilioProperties";
    }
}
