package dev.tickler.starter.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.http.HttpStatus;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.util.unit.DataSize;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

class RequestBodiesTest {
    private static final DataSize LIMIT = DataSize.ofMegabytes(4);

    private Instant now = Instant.EPOCH;

    @AfterEach
    void endRequest() {
        RequestContextHolder.resetRequestAttributes();
    }

    @Test
    void refusesABodyThatKeepsArrivingForTooLong() {
        RequestBodies bodies = new RequestBodies(() -> now = now.plusSeconds(5));

        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(() -> bodies.ofWebhook(begin(LIMIT).getRequest(), LIMIT))
                .matches(refusal -> refusal.getStatusCode() == HttpStatus.REQUEST_TIMEOUT);
    }

    @Test
    void holdsTheRoomOfABodyUntilItsRequestEndsAndKeepsOtherRoomForKeys() {
        RequestBodies bodies = new RequestBodies(() -> now);
        List<ServletRequestAttributes> inProgress = Stream.generate(() -> begin(LIMIT))
                .limit(4)
                .filter(request -> bodies.ofWebhook(request.getRequest(), LIMIT).length > 0)
                .toList();

        assertThatExceptionOfType(ApiException.class)
                .isThrownBy(() -> bodies.ofWebhook(begin(DataSize.ofBytes(1)).getRequest(), LIMIT))
                .matches(refusal -> refusal.getStatusCode() == HttpStatus.SERVICE_UNAVAILABLE);
        assertThat(bodies.json(begin(LIMIT).getRequest(), LIMIT).asInt()).isEqualTo(1);

        inProgress.getFirst().requestCompleted();
        assertThat(bodies.ofWebhook(begin(LIMIT).getRequest(), LIMIT)).isNotEmpty();
    }

    /** The body is the number 1, padded with spaces. */
    private static ServletRequestAttributes begin(DataSize size) {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setContent(("1" + " ".repeat((int) size.toBytes() - 1)).getBytes(UTF_8));
        ServletRequestAttributes attributes = new ServletRequestAttributes(request);
        RequestContextHolder.setRequestAttributes(attributes);
        return attributes;
    }
}
