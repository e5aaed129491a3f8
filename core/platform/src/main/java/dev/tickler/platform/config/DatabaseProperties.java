package dev.tickler.platform.config;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** The setting {@code TICKLER_DB_URL}. */
@ConfigurationProperties("tickler.db")
public record DatabaseProperties(@Nullable String url) {

    /** The components include secrets. */
    @Override
    public String toString() {
        return "DatabaseProperties";
    }
}
