package dev.tickler.cli.api;

import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.platform.config.Settings;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A path of the API, with its query. */
public record ApiRequest(String text) {
    /** Each {@code %s} of the template stands for one segment. */
    public static ApiRequest to(String template, String... segments) {
        return new ApiRequest(
                template.formatted(Stream.of(segments).map(ApiClient::encode).toArray()));
    }

    /** Adds a query parameter, unless its value is null. */
    public ApiRequest with(String name, @Nullable Object value) {
        return value == null
                ? this
                : new ApiRequest(
                        text + (text.contains("?") ? "&" : "?") + name + "=" + ApiClient.encode(value.toString()));
    }

    public JsonNode get() {
        return ApiClient.withClient(api -> api.get(text));
    }

    /** Copies a CSV answer to standard output. */
    public void printCsv() {
        ApiClient.from(Settings.fromEnvironment()).copyCsv(text, System.out);
        if (System.out.checkError()) {
            throw new CommandFailedException("The CSV could not be written completely.");
        }
    }

    public JsonNode post() {
        return ApiClient.withClient(api -> api.post(text));
    }

    public JsonNode delete() {
        return ApiClient.withClient(api -> api.delete(text));
    }
}
