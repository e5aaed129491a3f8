package dev.tickler.simulator;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An HTTP response. Its body, if any, is written as JSON. */
record Reply(
        int status, Map<String, String> headers, @Nullable Object body) {
    /** The connection is closed instead. */
    static final Reply NONE = empty(0);

    static Reply empty(int status) {
        return new Reply(status, Map.of(), null);
    }

    static Reply json(int status, Object body) {
        return new Reply(status, Map.of("Content-Type", "application/json"), body);
    }

    Reply withHeader(String name, Object value) {
        var more = new HashMap<>(headers);
        more.put(name, value.toString());
        return new Reply(status, more, body);
    }
}
