package dev.tickler.cli.client;

import dev.tickler.cli.Failure;
import dev.tickler.input.Settings;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A path of the API, with its query. */
record Route(String text) {
    /** Each {@code %s} of the template stands for one segment. */
    static Route to(String template, String... segments) {
        return new Route(template.formatted(Stream.of(segments).map(Api::encode).toArray()));
    }

    /** Adds nothing for a null. */
    Route with(String name, @Nullable Object value) {
        return value == null
                ? this
                : new Route(text + (text.contains("?") ? "&" : "?") + name + "=" + Api.encode(value.toString()));
    }

    JsonNode get() {
        return Api.once(api -> api.get(text));
    }

    /** Copies a CSV answer to standard output. */
    void printCsv() {
        Api.from(Settings.fromEnvironment()).copyCsv(text, System.out);
        if (System.out.checkError()) {
            throw new Failure("The CSV could not be written to its end.");
        }
    }

    JsonNode post() {
        return Api.once(api -> api.post(text));
    }

    JsonNode delete() {
        return Api.once(api -> api.delete(text));
    }
}
