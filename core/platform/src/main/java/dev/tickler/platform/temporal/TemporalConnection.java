package dev.tickler.platform.temporal;

import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.platform.config.Settings;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowClientOptions;
import io.temporal.serviceclient.RpcRetryOptions;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The checked settings for connecting to Temporal. */
public final class TemporalConnection {
    /** The first call includes loading gRPC, which on a busy machine can take longer than the default 10 seconds. */
    public static final Duration RPC_TIMEOUT = Duration.ofSeconds(30);

    private final String address;
    private final String namespace;
    private final @Nullable String apiKey;
    private final @Nullable TemporalTls tls;

    public TemporalConnection(TemporalProperties properties) {
        address = Settings.require(
                "TEMPORAL_ADDRESS",
                properties.address(),
                "the host and port of the Temporal cluster",
                TemporalConnection::hostAndPort);
        namespace = properties.namespace();
        apiKey = properties.apiKey() == null
                ? null
                : Settings.parse("TEMPORAL_API_KEY", properties.apiKey(), ValueParsers::secret);
        tls = TemporalTls.from(properties).orElse(null);
    }

    /** The overrides for a plain local server. They unset every other {@code TEMPORAL_} setting that is given. */
    public static Map<String, String> plain(Settings given, String address, String namespace) {
        Map<String, String> overrides = new HashMap<>();
        given.values().keySet().stream()
                .filter(name -> name.startsWith("TEMPORAL_"))
                .forEach(name -> overrides.put(name, ""));
        overrides.putAll(Map.of("TEMPORAL_ADDRESS", address, "TEMPORAL_NAMESPACE", namespace));
        return overrides;
    }

    public String address() {
        return address;
    }

    public String namespace() {
        return namespace;
    }

    /** Connects for a few calls without retries, for a command that then ends. */
    public <T> T ask(Function<TemporalNamespace, T> questions) {
        WorkflowServiceStubs stubs = WorkflowServiceStubs.newServiceStubs(applyTo(
                        WorkflowServiceStubsOptions.newBuilder())
                .setRpcTimeout(RPC_TIMEOUT)
                .setRpcRetryOptions(
                        RpcRetryOptions.newBuilder().setMaximumAttempts(1).validateBuildWithDefaults())
                .build());
        try {
            return questions.apply(new TemporalNamespace(WorkflowClient.newInstance(
                    stubs,
                    WorkflowClientOptions.newBuilder().setNamespace(namespace).build())));
        } finally {
            stubs.shutdownNow();
        }
    }

    public WorkflowServiceStubsOptions.Builder applyTo(WorkflowServiceStubsOptions.Builder options) {
        // This notices within a second when Temporal is reachable again.
        options.setTarget(address)
                .setConnectionBackoffResetFrequency(Duration.ofSeconds(1))
                .setEnableHttps(tls != null);
        if (apiKey != null) {
            options.addApiKey(() -> apiKey);
        }
        if (tls != null) {
            tls.applyTo(options);
        }
        return options;
    }

    private static String hostAndPort(String address) {
        Matcher parts = Pattern.compile("(?:[\\w.-]+|\\[[\\p{XDigit}:]+]):([1-9]\\d{0,4})")
                .matcher(address);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > 65_535) {
            throw new InvalidValueException("must be a host and a port, such as temporal.example.com:7233");
        }
        return address;
    }
}
