package dev.tickler.starter.http;

import dev.tickler.intake.fields.Json;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;
import tools.jackson.databind.JsonNode;

/** Reads request bodies, and no more of one than its limit. */
public final class Bodies {
    private Bodies() {}

    public static byte[] bytes(HttpServletRequest request, DataSize limit) {
        try {
            if (request.getContentLengthLong() <= limit.toBytes()) {
                byte[] body = request.getInputStream().readNBytes((int) limit.toBytes() + 1);
                if (body.length <= limit.toBytes()) {
                    return body;
                }
            }
        } catch (IOException e) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "The body broke off before its end");
        }
        throw new Refusal(
                HttpStatus.CONTENT_TOO_LARGE, "The body is larger than the limit of " + limit.toMegabytes() + " MB");
    }

    public static JsonNode json(HttpServletRequest request, DataSize limit) {
        return json(bytes(request, limit));
    }

    public static JsonNode json(byte[] body) {
        return Refusal.unlessValid("the body", () -> Json.parse(body));
    }
}
