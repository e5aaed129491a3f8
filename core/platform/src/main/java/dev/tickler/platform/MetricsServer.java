package dev.tickler.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.Settings;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves {@code /metrics} on a port of its own, which need not be exposed along with the API. */
public final class MetricsServer implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(MetricsServer.class);
    private static final int DEFAULT_PORT = 9464;

    private final HttpServer server;

    MetricsServer(Settings settings, PrometheusMeterRegistry registry) {
        String host = ApplicationLauncher.bindAddress(settings);
        Optional<Integer> chosen = settings.count("TICKLER_METRICS_PORT", 65_535);
        // Several roles on one machine cannot all have the usual port, and that should not keep them from starting.
        server = listen(host, chosen.orElse(DEFAULT_PORT))
                .or(() -> chosen.isPresent() ? Optional.empty() : listen(host, 0))
                .orElseThrow(() -> new InvalidSettingException(
                        "Cannot listen for metrics on " + host + ". Check TICKLER_METRICS_PORT and TICKLER_BIND."));
        server.createContext("/metrics", exchange -> answer(exchange, registry.scrape()));
        server.start();
        log.debug("Metrics are at {}", url());
    }

    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/metrics");
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static Optional<HttpServer> listen(String host, int port) {
        try {
            return Optional.of(HttpServer.create(new InetSocketAddress(host, port), 0));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static void answer(HttpExchange exchange, String metrics) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/plain; version=0.0.4; charset=utf-8");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(metrics.getBytes(UTF_8));
        }
    }
}
