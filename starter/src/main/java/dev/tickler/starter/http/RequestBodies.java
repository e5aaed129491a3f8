package dev.tickler.starter.http;

import dev.tickler.intake.fields.JsonInput;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.apache.catalina.connector.Connector;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import tools.jackson.databind.JsonNode;

/**
 * Reads request bodies within limits on the size of each, on the time that it takes, and on the memory that all of them
 * hold together. A body counts from when its bytes arrive until its request has been answered.
 */
@Component
public final class RequestBodies implements TomcatConnectorCustomizer {
    private static final Duration BODY_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration SILENCE_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration PARSING_WAIT_TIMEOUT = Duration.ofSeconds(60);
    private static final int MEGABYTE = 1 << 20;
    private static final int CHUNK_BYTES = 8192;
    private static final int MAX_JSON_TOKENS = 500_000;
    private static final int MAX_PARSED_BYTES = MEGABYTE;

    private final Semaphore keyedBytes = new Semaphore(32 * MEGABYTE);

    /** Anyone can post to a webhook, so those bodies must not take the room that requests with a key need. */
    private final Semaphore webhookBytes = new Semaphore(16 * MEGABYTE);

    /** Parsed JSON can take 30 times the memory of its text, so large bodies wait for each other. */
    private final Semaphore parsedBytes = new Semaphore(MAX_PARSED_BYTES, true);

    private final InstantSource clock;

    RequestBodies(InstantSource clock) {
        this.clock = clock;
    }

    @Override
    public void customize(Connector connector) {
        connector.setProperty("disableUploadTimeout", "false");
        connector.setProperty("connectionUploadTimeout", Long.toString(SILENCE_TIMEOUT.toMillis()));
    }

    /** Reads a body whose signature has yet to be checked. */
    public byte[] ofWebhook(HttpServletRequest request, DataSize limit) {
        return read(request, limit, webhookBytes);
    }

    /** Reads the body of a request that has a key. */
    public JsonNode json(HttpServletRequest request, DataSize limit) {
        byte[] body = read(request, limit, keyedBytes);
        if (body.length > CHUNK_BYTES) {
            awaitRoomToParse(Math.min(body.length, MAX_PARSED_BYTES));
        }
        return json(body);
    }

    public static JsonNode json(byte[] body) {
        if (JsonInput.hasMoreTokensThan(MAX_JSON_TOKENS, body)) {
            throw ApiException.tooLarge("The body has more than 500,000 JSON tokens. Send smaller batches.");
        }
        return ApiException.parse("the body", body, JsonInput::parse);
    }

    private byte[] read(HttpServletRequest request, DataSize limit, Semaphore room) {
        requireWithin(limit, request.getContentLengthLong());
        if (request.getContentLengthLong() > room.availablePermits()) {
            throw busy();
        }
        Instant deadline = clock.instant().plus(BODY_TIMEOUT);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try {
            InputStream in = request.getInputStream();
            byte[] chunk = new byte[CHUNK_BYTES];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                requireWithin(limit, (long) body.size() + count);
                if (clock.instant().isAfter(deadline)) {
                    throw tooSlow();
                }
                if (!room.tryAcquire(count)) {
                    throw busy();
                }
                body.write(chunk, 0, count);
            }
            return body.toByteArray();
        } catch (IOException e) {
            throw NestedExceptionUtils.getMostSpecificCause(e) instanceof SocketTimeoutException
                    ? tooSlow()
                    : ApiException.badRequest("The body broke off before its end");
        } finally {
            releaseAfterRequest(room, body.size());
        }
    }

    private void awaitRoomToParse(int bytes) {
        try {
            if (!parsedBytes.tryAcquire(bytes, PARSING_WAIT_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)) {
                throw busy();
            }
            releaseAfterRequest(parsedBytes, bytes);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy();
        }
    }

    private static void releaseAfterRequest(Semaphore room, int bytes) {
        RequestContextHolder.currentRequestAttributes()
                .registerDestructionCallback(
                        room.toString(), () -> room.release(bytes), RequestAttributes.SCOPE_REQUEST);
    }

    private static void requireWithin(DataSize limit, long bytes) {
        if (bytes > limit.toBytes()) {
            throw ApiException.tooLarge("The body is larger than the limit of " + limit.toMegabytes() + " MB");
        }
    }

    private static ApiException busy() {
        ApiException busy = new ApiException(
                HttpStatus.SERVICE_UNAVAILABLE,
                "Too many large requests are in progress. Send this one again shortly.");
        busy.getHeaders().set(HttpHeaders.RETRY_AFTER, "2");
        return busy;
    }

    private static ApiException tooSlow() {
        return new ApiException(
                HttpStatus.REQUEST_TIMEOUT,
                "The body must arrive within %d seconds, with no pause of %d seconds"
                        .formatted(BODY_TIMEOUT.toSeconds(), SILENCE_TIMEOUT.toSeconds()));
    }
}
