package dev.tickler.activities.provider;

import dev.tickler.domain.Hashes;
import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How to reach a provider.
 *
 * @param from the sender for tenants that have none of their own
 * @param concurrency how many sends may be in flight at once
 * @param apiKey the Twilio API key that the secret belongs to; null if the secret is the account's auth token
 */
public record ProviderAccount(
        URI baseUrl,
        String user,
        String secret,
        String from,
        int concurrency,
        Duration timeout,
        @Nullable String apiKey) {
    /** An account without a separate API key. */
    public ProviderAccount(URI baseUrl, String user, String secret, String from, int concurrency, Duration timeout) {
        this(baseUrl, user, secret, from, concurrency, timeout, null);
    }

    /**
     * Identifies the account without revealing a secret. A SendGrid key does not name its account, so each key counts
     * as one.
     */
    public String id() {
        return Hashes.of(user.isEmpty() ? secret : user);
    }

    @Override
    public String toString() {
        return "Account at " + baseUrl;
    }
}
