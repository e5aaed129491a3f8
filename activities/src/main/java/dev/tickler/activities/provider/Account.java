package dev.tickler.activities.provider;

import java.net.URI;
import java.time.Duration;

/**
 * How to reach a provider.
 *
 * @param from the sender for tenants that have none of their own
 * @param concurrency how many sends may be in flight at once
 */
public record Account(URI baseUrl, String user, String secret, String from, int concurrency, Duration timeout) {
    @Override
    public String toString() {
        return "Account at " + baseUrl;
    }
}
