package dev.tickler.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The URL encoding of queries and of Twilio's bodies. */
final class FormEncoding {
    static final String CONTENT_TYPE = "application/x-www-form-urlencoded";

    private FormEncoding() {}

    static Map<String, String> decode(@Nullable String encoded) {
        var fields = new LinkedHashMap<String, String>();
        if (encoded != null && !encoded.isEmpty()) {
            for (String pair : encoded.split("&", -1)) {
                String[] parts = pair.split("=", 2);
                fields.putIfAbsent(unescape(parts[0]), parts.length == 2 ? unescape(parts[1]) : "");
            }
        }
        return fields;
    }

    static String encode(Map<String, String> fields) {
        return fields.entrySet().stream()
                .map(field ->
                        URLEncoder.encode(field.getKey(), UTF_8) + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                .collect(Collectors.joining("&"));
    }

    private static String unescape(String text) {
        try {
            return URLDecoder.decode(text, UTF_8);
        } catch (IllegalArgumentException strayPercentSign) {
            // Left as it is, so that even a badly encoded send reaches the inbox.
            return text;
        }
    }
}
