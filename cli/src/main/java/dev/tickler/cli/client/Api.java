package dev.tickler.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.cli.Failure;
import dev.tickler.cli.run.DataFolder;
import dev.tickler.input.Settings;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A client of the HTTP API. */
public final class Api {
    public static final JsonMapper JSON = JsonMapper.builder().build();

    public record Answer(int status, String contentType, String text) {
        public JsonNode json() {
            return JSON.readTree(text);
        }
    }

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final URI url;
    private final String key;

    public Api(URI url, String key) {
        this.url = url;
        this.key = key;
    }

    /** Finds the server as {@code tickler up} leaves it, unless the settings say otherwise. */
    public static Api from(Settings settings) {
        return new Api(
                settings.url("TICKLER_URL").orElse(URI.create("http://127.0.0.1:8080")),
                settings.text("TICKLER_API_KEY")
                        .or(() -> DataFolder.storedApiKey(Path.of(DataFolder.USUAL)))
                        .orElseThrow(
                                () -> new Failure(
                                        "TICKLER_API_KEY is not set. `tickler up` keeps its key in the file api-key in its data folder.")));
    }

    /** Encodes one segment of a path, or one value of a query. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    public JsonNode get(String path) {
        return succeed(send("GET", path, ""));
    }

    public JsonNode post(String path) {
        return succeed(send("POST", path, ""));
    }

    public JsonNode post(String path, Object body) {
        return succeed(send("POST", path, JSON.writeValueAsString(body)));
    }

    /** Returns the answer whatever its status. */
    public Answer send(String method, String path, String json) {
        HttpRequest request = HttpRequest.newBuilder(URI.create(url + path))
                .header("Authorization", "Bearer " + key)
                .header("Content-Type", "application/json")
                .timeout(Duration.ofMinutes(2))
                .method(method, HttpRequest.BodyPublishers.ofString(json))
                .build();
        try {
            HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
            return new Answer(
                    response.statusCode(),
                    response.headers().firstValue("Content-Type").orElse(""),
                    response.body());
        } catch (IOException e) {
            throw new Failure("Nothing answers at " + url + ". Start Tickler, or set TICKLER_URL.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure("Interrupted");
        }
    }

    private JsonNode succeed(Answer answer) {
        if (!answer.contentType().contains("json")) {
            throw new Failure(
                    url + " answered HTTP " + answer.status() + ", and not as Tickler would. Check TICKLER_URL.");
        }
        if (answer.status() >= 300) {
            throw new Failure(answer.json().path("detail").asString("HTTP " + answer.status()));
        }
        return answer.json();
    }
}
