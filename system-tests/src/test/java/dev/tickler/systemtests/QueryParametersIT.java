package dev.tickler.systemtests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import dev.tickler.cli.api.ApiClient;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

class QueryParametersIT {
    private final EmbeddedTickler tickler = EmbeddedTickler.shared();
    private final Logger rootLogger = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
    private final List<String> logged = new CopyOnWriteArrayList<>();
    private final AppenderBase<ILoggingEvent> appender = new AppenderBase<>() {
        @Override
        protected void append(ILoggingEvent event) {
            logged.add(event.getFormattedMessage() + ThrowableProxyUtil.asString(event.getThrowableProxy()));
        }
    };

    @BeforeEach
    void captureTheLog() {
        appender.start();
        rootLogger.addAppender(appender);
    }

    @AfterEach
    void releaseTheLog() {
        rootLogger.detachAppender(appender);
    }

    @Test
    void everyRouteOfTheApiRefusesAnUnknownParameterByName() {
        var mappings = tickler.instance.part(RequestMappingHandlerMapping.class).getHandlerMethods().keySet().stream()
                .filter(mapping -> mapping.getPatternValues().stream().allMatch(path -> path.startsWith("/v1/")))
                .toList();

        assertThat(mappings).hasSizeGreaterThan(25).allSatisfy(mapping -> {
            String method =
                    mapping.getMethodsCondition().getMethods().iterator().next().name();
            String path = mapping.getPatternValues().iterator().next().replaceAll("\\{[^}]+}", "0");

            ApiClient.Answer answer = tickler.api.send(method, path + "?colour=red", "");

            assertThat(answer.status()).as(path).isEqualTo(400);
            assertThat(answer.text()).as(path).contains("colour is not a known parameter");
        });
    }

    @Test
    void theRefusalListsTheParametersThatTheRouteTakes() {
        assertThat(tickler.api.send("GET", "/v1/contracts?owner=x&q=a", "").text())
                .contains("owner is not a known parameter. This route takes cursor, limit, q, tenant");
        assertThat(tickler.api.send("GET", "/v1/pauses?name=admin", "").text())
                .contains("name is not a known parameter. This route takes none");
    }

    @ParameterizedTest
    @CsvSource({
        "GET /v1/contracts?q=a%zz@example.com, 400, percent-encoded",
        "GET /v1/contracts?q=a%ff@example.com, 400, percent-encoded",
        "GET /v1/contracts?a%zz@example.com, 400, percent-encoded",
        "GET /v1/contracts?a%00@example.com=1, 400, percent-encoded",
        "POST /v1/events?catchUp=a%zz@example.com, 400, percent-encoded",
        "GET /console/sign-in?next=a%zz@example.com, 400, percent-encoded",
        "GET /console/sign-in?a%00@example.com=1, 400, percent-encoded",
        "POST /console/sign-in?next=a%zz@example.com, 400, ''",
        "GET /console/sign-in?owner=a@example.com, 400, owner is not a known parameter",
        "GET /links/unsubscribe/0/0?utm_source=a%zz@example.com, 404, This link does not work",
        "POST /webhooks/sendgrid?source=a%zz@example.com, 403, signature",
        "POST /webhooks/twilio/inbound?source=a%zz@example.com, 403, signature"
    })
    void answersABadQueryWithoutLoggingIt(String request, int status, String expected) throws IOException {
        assertThat(sendVerbatim(request)).startsWith("HTTP/1.1 " + status).contains(expected);
        assertThat(logged).noneMatch(line -> line.contains("@example.com"));
    }

    /** An HTTP client would refuse to send a malformed query. */
    private String sendVerbatim(String request) throws IOException {
        URI url = tickler.instance.url();
        try (Socket socket = new Socket(url.getHost(), url.getPort())) {
            String head = String.join(
                    "\r\n",
                    request + " HTTP/1.0",
                    "Authorization: Bearer " + tickler.clientSettings().get("TICKLER_API_KEY"),
                    "Content-Type: application/json",
                    "X-Twilio-Signature: wrong",
                    "\r\n");
            socket.getOutputStream().write(head.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
