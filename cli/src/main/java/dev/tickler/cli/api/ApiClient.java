package dev.tickler.cli.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.cli.data.DataFolder;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.cli.output.ExitCode;
import dev.tickler.platform.config.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.function.Function;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A client of the HTTP API. */
public final class ApiClient {
    public static final JsonMapper JSON = JsonMapper.builder().build();

    public record Answer(int status, String contentType, String text) {
        public JsonNode json() {
            return JSON.readTree(text);
        }
    }

    private final HttpClient http;
    private final URI url;
    private final String key;

    public ApiClient(URI url, String key) {
        this.url = url;
        this.key = key;
        this.http = clientFor(url);
    }

    /** Skips setting up TLS for an http URL, because that would take much of a short command's time. */
    private static HttpClient clientFor(URI url) {
        HttpClient.Builder client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofSeconds(5));
        try {
            return "http".equals(url.getScheme())
                    ? client.sslContext(SSLContext.getInstance("TLS"))
                            .sslParameters(new SSLParameters())
                            .build()
                    : client.build();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has TLS", e);
        }
    }

    /** Uses the URL and the key in the settings, or else those of a {@code tickler up} with default options. */
    public static ApiClient from(Settings settings) {
        return new ApiClient(
                settings.url("TICKLER_URL").orElse(URI.create("http://127.0.0.1:8080")),
                settings.text("TICKLER_API_KEY")
                        .or(() -> DataFolder.storedApiKey(Path.of(DataFolder.DEFAULT_PATH)))
                        .orElseThrow(
                                () -> new CommandFailedException(
                                        ExitCode.NOT_ALLOWED,
                                        "TICKLER_API_KEY is not set. `tickler up` keeps its key in the file api-key in its data folder.")));
    }

    /** Stops the client afterwards, or the JVM would wait a third of a second for its thread before it exits. */
    public static JsonNode withClient(Function<ApiClient, JsonNode> call) {
        ApiClient api = from(Settings.fromEnvironment());
        try {
            return call.apply(api);
        } finally {
            api.http.shutdownNow();
        }
    }

    /** Encodes one segment of a path, or one value of a query. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    public JsonNode get(String path) {
        return jsonOrThrow(send("GET", path, ""));
    }

    public JsonNode post(String path) {
        return jsonOrThrow(send("POST", path, ""));
    }

    public JsonNode post(String path, Object body) {
        return jsonOrThrow(send("POST", path, JSON.writeValueAsString(body)));
    }

    public JsonNode delete(String path) {
        Answer answer = send("DELETE", path, "");
        return answer.status() == 204 ? JSON.createObjectNode() : jsonOrThrow(answer);
    }

    /** Returns the answer whatever its status. */
    public Answer send(String method, String path, String json) {
        HttpResponse<String> response = exchange(method, path, json, HttpResponse.BodyHandlers.ofString());
        return new Answer(response.statusCode(), typeOf(response), response.body());
    }

    /** Streams the response, so that its size does not matter. */
    void copyCsv(String path, OutputStream out) {
        HttpResponse<InputStream> response = exchange("GET", path, "", HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = response.body()) {
            if (!typeOf(response).startsWith("text/csv")) {
                jsonOrThrow(
                        new Answer(response.statusCode(), typeOf(response), new String(body.readAllBytes(), UTF_8)));
            }
            body.transferTo(out);
        } catch (IOException e) {
            throw new CommandFailedException(
                    ExitCode.UNAVAILABLE, "The connection was lost, so the output is incomplete.");
        }
    }

    private static String typeOf(HttpResponse<?> response) {
        return response.headers().firstValue("Content-Type").orElse("");
    }

    private <T> HttpResponse<T> exchange(String method, String path, String json, HttpResponse.BodyHandler<T> reader) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path))
                .header("Authorization", "Bearer " + key)
                .header("Content-Type", "application/json")
                .timeout(Duration.ofMinutes(2))
                .method(method, HttpRequest.BodyPublishers.ofString(json))
                .build();
        try {
            return http.send(request, reader);
        } catch (IOException e) {
            throw new CommandFailedException(
                    ExitCode.UNAVAILABLE, "Nothing answers at " + url + ". Start Tickler, or set TICKLER_URL.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CommandFailedException("Interrupted");
        }
    }

    public JsonNode jsonOrThrow(Answer answer) {
        if (!answer.contentType().contains("json")) {
            throw new CommandFailedException(
                    ExitCode.UNAVAILABLE,
                    url + " answered HTTP " + answer.status() + ", but not with Tickler's JSON. Check TICKLER_URL.");
        }
        if (answer.status() >= 300) {
            throw new CommandFailedException(
                    ExitCode.forHttpStatus(answer.status()),
                    answer.json().path("detail").asString("HTTP " + answer.status()));
        }
        return answer.json();
    }
}
