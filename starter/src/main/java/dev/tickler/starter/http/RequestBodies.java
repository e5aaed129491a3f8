package dev.tickler.starter.http;

import dev.tickler.intake.fields.JsonInput;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;
import tools.jackson.databind.JsonNode;

/** Reads request bodies, up to a size limit. */
public final class RequestBodies {
    private RequestBodies() {}

    public static byte[] bytes(HttpServletRequest request, DataSize limit) {
        try {
            if (request.getContentLengthLong() <= limit.toBytes()) {
                byte[] body = request.getInputStream().readNBytes((int) limit.toBytes() + 1);
                if (body.length <= limit.toBytes()) {
                    return body;
                }
            }
        } catch (IOException e) {
            throw ApiException.badRequest("The body broke off before its end");
        }
        throw new ApiException(
                HttpStatus.CONTENT_TOO_LARGE, "The body is larger than the limit of " + limit.toMegabytes() + " MB");
    }

    public static JsonNode json(HttpServletRequest request, DataSize limit) {
        return json(bytes(request, limit));
    }

    public static JsonNode json(byte[] body) {
        return ApiException.parse("the body", body, JsonInput::parse);
    }
}
