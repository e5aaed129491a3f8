package dev.tickler.platform.temporal;

import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The {@code TEMPORAL_} settings, which have the names that Temporal's own tools use.
 *
 * @param tls null to use TLS if there is an API key or any other TLS setting
 */
@ConfigurationProperties("temporal")
public record TemporalProperties(
        @Nullable String address,
        @DefaultValue("default") String namespace,
        @Nullable URI uiUrl,
        @Nullable String apiKey,
        @Nullable Boolean tls,
        @Nullable String tlsServerName,
        @Nullable String tlsServerCaCertPath,
        @Nullable String tlsServerCaCertData,
        @Nullable String tlsClientCertPath,
        @Nullable String tlsClientCertData,
        @Nullable String tlsClientKeyPath,
        @Nullable String tlsClientKeyData) {

    /** The components include secrets. */
    @Override
    public String toString() {
        return "TemporalProperties";
    }
}
