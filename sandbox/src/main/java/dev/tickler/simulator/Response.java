package dev.tickler.simulator;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An HTTP response. Its body, if any, is written as JSON. */
record Response(
        int status, Map<String, String> headers, @Nullable Object body) {
    /** The connection is closed instead. */
    static final Response NONE = empty(0);

    static Response empty(int status) {
        return new Response(status, Map.of(), null);
    }

    static Response json(int status, Object body) {
        return new Response(status, Map.of("Content-Type", "application/json"), body);
    }

    Response withHeader(String name, Object value) {
        var more = new HashMap<>(headers);
        more.put(name, value.toString());
        return new Response(status, more, body);
    }
}
