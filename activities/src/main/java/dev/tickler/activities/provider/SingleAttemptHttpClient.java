package dev.tickler.activities.provider;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.SendingRules;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.io.IOException;
import java.io.UncheckedIOException;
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
import org.apache.http.protocol.HttpContext;
import org.apache.http.protocol.HttpRequestExecutor;
import org.jspecify.annotations.Nullable;

/**
 * The HTTP client under both vendors' SDKs. Left to themselves, one has no timeouts and two connections, and the other
 * repeats a POST up to six times. This one never repeats or follows anything, and knows whether a byte has left.
 */
public final class SingleAttemptHttpClient implements AutoCloseable {
    /** Well short of any server's idle timeout: a POST into a socket that is being closed has an unknown outcome. */
    private static final Duration KEEP_ALIVE = Duration.ofSeconds(3);

    private static final int LOOK_UPS_A_SECOND = 10;

    public interface Exchange<T> {
        T run() throws IOException;
    }

    /** The SDKs offer no way to pass this to the client, so it travels with the thread. */
    private static final class Shot {
        final Instant at;
        final Instant beginBy;
        boolean begun;

        @Nullable
        Future<?> cutOff;

        Shot(Instant at, Instant beginBy) {
            this.at = at;
            this.beginBy = beginBy;
        }
    }

    private static final ThreadLocal<Shot> SHOT = new ThreadLocal<>();

    private final ScheduledThreadPoolExecutor cutOffs = new ScheduledThreadPoolExecutor(
            1, Thread.ofPlatform().name("call-timeouts").daemon().factory());
    private final RateLimiter lookUps = RateLimiter.of(
            "look-ups",
            RateLimiterConfig.custom()
                    .limitForPeriod(LOOK_UPS_A_SECOND)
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
        cutOffs.setRemoveOnCancelPolicy(true);
        int millis = (int) timeout.toMillis();
        int connectMillis = (int) Math.min(millis, SendingRules.START_WINDOW.toMillis());
        int connections = account.concurrency() + 2 * LOOK_UPS_A_SECOND;
        client = HttpClients.custom()
                .disableAutomaticRetries()
                .disableRedirectHandling()
                .disableAuthCaching()
                .disableCookieManagement()
                .disableConnectionState()
                .setMaxConnPerRoute(connections)
                .setMaxConnTotal(connections)
                .setKeepAliveStrategy((response, context) -> KEEP_ALIVE.toMillis())
                .setDefaultSocketConfig(
                        SocketConfig.custom().setTcpNoDelay(true).build())
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setAuthenticationEnabled(false)
                        .setConnectionRequestTimeout(connectMillis)
                        .setConnectTimeout(connectMillis)
                        .setSocketTimeout(millis)
                        .build())
                .setRequestExecutor(new Trigger())
                .build();
    }

    public CloseableHttpClient client() {
        return client;
    }

    /** Runs an exchange that makes one POST. If it breaks off, all depends on whether the request had begun. */
    public Outcome send(Instant at, Exchange<Outcome> exchange) {
        Shot shot = new Shot(at, at.plus(SendingRules.START_WINDOW));
        try {
            return fire(shot, exchange);
        } catch (TooLate e) {
            return new Outcome.NotBegun("The call could not begin while the claim was fresh");
        } catch (IOException | RuntimeException e) {
            return shot.begun
                    ? new Outcome.Unknown("No answer: " + nameOf(e))
                    : new Outcome.NotSent("Could not connect: " + nameOf(e), Duration.ZERO);
        }
    }

    /** Runs an exchange that reads a message log, at a pace that leaves the account's rate limit to the sends. */
    public <T> T lookUp(Exchange<T> exchange) {
        RateLimiter.waitForPermission(lookUps);
        if (backoff.isWaiting(clock.instant())) {
            throw new MessageLog.Unreadable("the provider is limiting look-ups in its log (HTTP 429)");
        }
        try {
            T answer = fire(new Shot(Instant.MIN, Instant.MAX), exchange);
            if (answer instanceof ProviderResponse reply) {
                backoff.record(reply, clock.instant());
            } else {
                backoff.reset();
            }
            return answer;
        } catch (ErrorResponseException e) {
            backoff.record(e.response(), clock.instant());
            throw new MessageLog.Unreadable(
                    "the provider's log answered HTTP " + e.response().status());
        } catch (MessageLog.Unreadable e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new MessageLog.Unreadable("the provider's log could not be read: " + nameOf(e));
        }
    }

    private static <T> T fire(Shot shot, Exchange<T> exchange) throws IOException {
        SHOT.set(shot);
        try {
            return exchange.run();
        } finally {
            SHOT.remove();
            if (shot.cutOff != null) {
                shot.cutOff.cancel(false);
            }
        }
    }

    /** Never the message, which can quote the request. */
    private static String nameOf(Exception e) {
        return (e instanceof UncheckedIOException unchecked ? requireNonNull(unchecked.getCause()) : e)
                .getClass()
                .getSimpleName();
    }

    @Override
    public void close() {
        cutOffs.shutdownNow();
        try {
            client.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs once the connection is open, as the last thing before the first byte. */
    private final class Trigger extends HttpRequestExecutor {
        @Override
        protected HttpResponse doSendRequest(HttpRequest request, HttpClientConnection connection, HttpContext context)
                throws IOException, HttpException {
            Shot shot = requireNonNull(SHOT.get());
            while (clock.instant().isBefore(shot.at)) {
                LockSupport.parkNanos(Duration.between(clock.instant(), shot.at).toNanos());
            }

            // The socket's own timeout starts again with every byte, so a trickling answer could hold it for ever.
            shot.cutOff = cutOffs.schedule(
                    () -> {
                        connection.shutdown();
                        return true;
                    },
                    timeout.toMillis(),
                    TimeUnit.MILLISECONDS);
            if (clock.instant().isAfter(shot.beginBy)) {
                throw new TooLate();
            }
            shot.begun = true;
            return super.doSendRequest(request, connection, context);
        }
    }

    private static final class TooLate extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }
}
