package dev.tickler.starter.access;

import dev.tickler.platform.config.Settings;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** The setting {@code TICKLER_API_KEY}, which is the admin key. */
@ConfigurationProperties("tickler")
public record AccessProperties(@Nullable String apiKey) {
    String adminKey() {
        return Settings.require("TICKLER_API_KEY", apiKey, "the key that callers of the API must present");
    }

    /** Keeps the key out of logs. */
    @Override
    public String toString() {
        return "AccessProperties";
    }
}
