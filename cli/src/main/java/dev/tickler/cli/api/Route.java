package dev.tickler.cli.api;

import dev.tickler.cli.output.Failure;
import dev.tickler.platform.config.Settings;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A path of the API, with its query. */
public record Route(String text) {
    /** Each {@code %s} of the template stands for one segment. */
    public static Route to(String template, String... segments) {
        return new Route(template.formatted(Stream.of(segments).map(Api::encode).toArray()));
    }

    /** Adds nothing for a null. */
    public Route with(String name, @Nullable Object value) {
        return value == null
                ? this
                : new Route(text + (text.contains("?") ? "&" : "?") + name + "=" + Api.encode(value.toString()));
    }

    public JsonNode get() {
        return Api.once(api -> api.get(text));
    }

    /** Copies a CSV answer to standard output. */
    public void printCsv() {
        Api.from(Settings.fromEnvironment()).copyCsv(text, System.out);
        if (System.out.checkError()) {
            throw new Failure("The CSV could not be written to its end.");
        }
    }

    public JsonNode post() {
        return Api.once(api -> api.post(text));
    }

    public JsonNode delete() {
        return Api.once(api -> api.delete(text));
    }
}
