package dev.tickler.activities.provider;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.reminder.ErrorCodes;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.SendingRules;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ProxySelector;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.http.HttpClientConnection;
import org.apache.http.HttpException;
import org.apache.http.HttpRequest;
import org.apache.http.HttpResponse;
import org.apache.http.client.config.RequestConfig;
import org.apache.http.config.SocketConfig;
import org.apache.http.impl.client.CloseableHttpClient;
import org.apache.http.impl.client.HttpClients;
import org.apache.http.impl.conn.SystemDefaultRoutePlanner;
import org.apache.http.protocol.HttpContext;
import org.apache.http.protocol.HttpRequestExecutor;
import org.jspecify.annotations.Nullable;

/**
 * The HTTP client under both vendors' SDKs. By default, SendGrid's has no timeouts and two connections, and Twilio's
 * repeats a POST up to six times. This one never retries or follows a redirect, and knows whether a request had begun
 * when it failed. It follows the JVM's proxy settings.
 */
public final class SingleAttemptHttpClient implements AutoCloseable {
    /** Shorter than any server's idle timeout, because a POST on a connection that is closing has an unknown outcome. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(3);

    private static final int MAX_LOOKUPS_PER_SECOND = 10;

    public interface Exchange<T> {
        T run() throws IOException;
    }

    /** The state of one call. The SDKs offer no way to pass it to the client, so it is kept in a thread-local. */
    private static final class Call {
        final Instant notBefore;
        final Instant beginBy;
        boolean begun;

        @Nullable
        Future<?> abortTask;

        Call(Instant notBefore, Instant beginBy) {
            this.notBefore = notBefore;
            this.beginBy = beginBy;
        }
    }

    private static final ThreadLocal<Call> CURRENT_CALL = new ThreadLocal<>();

    private final ScheduledThreadPoolExecutor abortTimer = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("call-timeouts").daemon().factory());
    private final RateLimiter lookupLimiter = RateLimiter.of(
            "look-ups",
            RateLimiterConfig.custom()
                    .limitForPeriod(MAX_LOOKUPS_PER_SECOND)
                    .limitRefreshPeriod(Duration.ofSeconds(1))
                    .timeoutDuration(Duration.ofSeconds(5))
                    .build());
    private final LookupBackoff backoff = new LookupBackoff();
    private final Duration timeout;
    private final InstantSource clock;
    private final CloseableHttpClient client;

    public SingleAttemptHttpClient(ProviderAccount account, InstantSource clock) {
        this.timeout = account.timeout();
        this.clock = clock;
        abortTimer.setRemoveOnCancelPolicy(true);
        int millis = (int) timeout.toMillis();
        int connectMillis = (int) Math.min(millis, SendingRules.START_WINDOW.toMillis());
        int connections = account.concurrency() + 2 * MAX_LOOKUPS_PER_SECOND;
        client = HttpClients.custom()
                .disableAutomaticRetries()
                .disableRedirectHandling()
                .disableAuthCaching()
                .disableCookieManagement()
                .disableConnectionState()
                .setMaxConnPerRoute(connections)
                .setMaxConnTotal(connections)
                .setKeepAliveStrategy((response, context) -> KEEP_ALIVE.toMillis())
                .setRoutePlanner(new SystemDefaultRoutePlanner(ProxySelector.getDefault()))
                // This timeout covers opening a tunnel through a proxy. The request's own applies after that.
                .setDefaultSocketConfig(SocketConfig.custom()
                        .setTcpNoDelay(true)
                        .setSoTimeout(connectMillis)
                        .build())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setAuthenticationEnabled(false)
                        .setConnectionRequestTimeout(connectMillis)
                        .setConnectTimeout(connectMillis)
                        .setSocketTimeout(millis)
                        .build())
                .setRequestExecutor(new GuardedExecutor())
                .build();
    }

    public CloseableHttpClient client() {
        return client;
    }

    /** Runs an exchange that makes one POST. If it fails, the outcome is unknown only if the request had begun. */
    public Outcome send(Instant notBefore, Exchange<Outcome> exchange) {
        Call call = new Call(notBefore, notBefore.plus(SendingRules.START_WINDOW));
        try {
            return run(call, exchange);
        } catch (TooLateException e) {
            return new Outcome.NotBegun("The call could not begin while the claim was fresh");
        } catch (IOException | RuntimeException e) {
            return call.begun
                    ? new Outcome.Unknown(ErrorCodes.NO_ANSWER, "No answer: " + describe(e))
                    : new Outcome.NotSent(ErrorCodes.NO_CONNECTION, "Could not connect: " + describe(e), Duration.ZERO);
        }
    }

    /** Runs an exchange that reads a message log, slowly enough to leave the account's rate limit to the sends. */
    public <T> T lookUp(Exchange<T> exchange) {
        RateLimiter.waitForPermission(lookupLimiter);
        if (backoff.isWaiting(clock.instant())) {
            throw new MessageLog.UnreadableException("the provider is limiting look-ups in its log (HTTP 429)");
        }
        try {
            T answer = run(new Call(Instant.MIN, Instant.MAX), exchange);
            if (answer instanceof ProviderResponse response) {
                backoff.record(response, clock.instant());
            } else {
                backoff.reset();
            }
            return answer;
        } catch (ErrorResponseException e) {
            backoff.record(e.response(), clock.instant());
            throw new MessageLog.UnreadableException(
                    "the provider's log answered HTTP " + e.response().status());
        } catch (MessageLog.UnreadableException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new MessageLog.UnreadableException("the provider's log could not be read: " + describe(e));
        }
    }

    private static <T> T run(Call call, Exchange<T> exchange) throws IOException {
        CURRENT_CALL.set(call);
        try {
            return exchange.run();
        } finally {
            CURRENT_CALL.remove();
            if (call.abortTask != null) {
                call.abortTask.cancel(false);
            }
        }
    }

    /** Gives a library's exception by its name only, because its message can quote the request. */
    private static String describe(Exception e) {
        Throwable cause = e instanceof UncheckedIOException unchecked ? requireNonNull(unchecked.getCause()) : e;
        return cause instanceof ProxyRefusedException
                ? requireNonNull(cause.getMessage())
                : cause.getClass().getSimpleName();
    }

    @Override
    public void close() {
        abortTimer.shutdownNow();
        try {
            client.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes the last checks on a call, once its connection is open and before its first byte is written. */
    private final class GuardedExecutor extends HttpRequestExecutor {
        /** The client would otherwise return a proxy's refusal of a tunnel as if it were the provider's answer. */
        @Override
        public HttpResponse execute(HttpRequest request, HttpClientConnection connection, HttpContext context)
                throws IOException, HttpException {
            HttpResponse response = super.execute(request, connection, context);
            int status = response.getStatusLine().getStatusCode();
            if (opensTunnel(request) && status / 100 != 2) {
                throw new ProxyRefusedException(status);
            }
            return response;
        }

        @Override
        protected HttpResponse doSendRequest(HttpRequest request, HttpClientConnection connection, HttpContext context)
                throws IOException, HttpException {
            if (!opensTunnel(request)) {
                begin(requireNonNull(CURRENT_CALL.get()), connection);
            }
            return super.doSendRequest(request, connection, context);
        }

        private static boolean opensTunnel(HttpRequest request) {
            return request.getRequestLine().getMethod().equals("CONNECT");
        }

        private void begin(Call call, HttpClientConnection connection) {
            while (clock.instant().isBefore(call.notBefore)) {
                LockSupport.parkNanos(
                        Duration.between(clock.instant(), call.notBefore).toNanos());
            }

            // The socket's own timeout starts again with every byte, so a slow answer could take for ever.
            call.abortTask = abortTimer.schedule(
                    () -> {
                        connection.shutdown();
                        return true;
                    },
                    timeout.toMillis(),
                    TimeUnit.MILLISECONDS);
            if (clock.instant().isAfter(call.beginBy)) {
                throw new TooLateException();
            }
            call.begun = true;
        }
    }

    private static final class ProxyRefusedException extends IOException {
        private static final long serialVersionUID = 1L;

        ProxyRefusedException(int status) {
            super("the proxy answered HTTP " + status);
        }
    }

    private static final class TooLateException extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
