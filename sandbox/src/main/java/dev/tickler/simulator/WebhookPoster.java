package dev.tickler.simulator;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Semaphore;

/** Posts receipts to the user's webhooks. */
final class WebhookPoster implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    // A burst of messages must not become a burst of thousands of sockets.
    private final Semaphore connections = new Semaphore(32, true);

    /** A host name with an underscore fails this, as it does at Twilio. */
    static boolean canReach(URI url) {
        return url.getHost() != null && ("http".equals(url.getScheme()) || "https".equals(url.getScheme()));
    }

    /** Whether the receiver answered with a 2xx. */
    boolean post(URI url, Map<String, String> headers, String body) throws InterruptedException {
        var request = HttpRequest.newBuilder(url).timeout(TIMEOUT).POST(HttpRequest.BodyPublishers.ofString(body));
        headers.forEach(request::header);
        connections.acquire();
        try {
            return http.send(request.build(), HttpResponse.BodyHandlers.discarding())
                                    .statusCode()
                            / 100
                    == 2;
        } catch (IOException unreachable) {
            return false;
        } finally {
            connections.release();
        }
    }

    @Override
    public void close() {
        http.shutdownNow();
    }
}
