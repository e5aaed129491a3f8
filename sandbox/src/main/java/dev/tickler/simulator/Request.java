package dev.tickler.simulator;

import com.sun.net.httpserver.Headers;
import java.net.URI;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

record Request(Instant at, String method, URI uri, Headers headers, String body) {
    String path() {
        return Objects.requireNonNullElse(uri.getPath(), "");
    }

    Map<String, String> query() {
        return FormEncoding.decode(uri.getRawQuery());
    }

    String header(String name) {
        return Objects.requireNonNullElse(headers.getFirst(name), "");
    }

    boolean hasContentType(String type) {
        return header("Content-Type").toLowerCase(Locale.ROOT).startsWith(type);
    }
}
