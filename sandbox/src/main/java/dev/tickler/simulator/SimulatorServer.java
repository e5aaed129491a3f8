package dev.tickler.simulator;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.Executor;

/** The JDK's HTTP server, tuned for bursts. */
final class SimulatorServer implements AutoCloseable {
    interface Handler {
        Response answer(Request request) throws InterruptedException;
    }

    private static final System.Logger LOG = System.getLogger(SimulatorServer.class.getName());
    private static final int BACKLOG = 4096;
    private static final int MAX_BODY_BYTES = 30 * 1024 * 1024;

    static {
        // The JDK offers these only as properties, and reads them once, when the JVM's first server is made.
        // Without nodelay, a reply's body waits some 40 ms for its headers to be acknowledged.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        // A client sees the closing of a pooled connection as a lost reply, which would be an unscripted fault.
        System.getProperties().putIfAbsent("sun.net.httpserver.maxIdleConnections", "20000");
        System.getProperties().putIfAbsent("sun.net.httpserver.idleInterval", "3600");
    }

    private final HttpServer http;

    SimulatorServer(InetSocketAddress address, Executor threads, Handler handler) {
        try {
            http = HttpServer.create(address, BACKLOG);
        } catch (IOException e) {
            throw new UncheckedIOException("The simulator cannot listen on " + address, e);
        }
        http.setExecutor(threads);
        http.createContext("/", exchange -> write(answer(exchange, handler), exchange));
        http.start();
    }

    URI url() {
        InetAddress bound = http.getAddress().getAddress();
        String host = bound.isAnyLocalAddress() ? "127.0.0.1" : bound.getHostAddress();
        return URI.create("http://%s:%s"
                .formatted(
                        host.contains(":") ? "[" + host + "]" : host,
                        http.getAddress().getPort()));
    }

    @Override
    public void close() {
        http.stop(0);
    }

    private static Response answer(HttpExchange exchange, Handler handler) throws IOException {
        Instant at = Instant.now();
        byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY_BYTES + 1);
        if (body.length > MAX_BODY_BYTES) {
            return Response.empty(413);
        }
        try {
            return handler.answer(new Request(
                    at,
                    exchange.getRequestMethod(),
                    exchange.getRequestURI(),
                    exchange.getRequestHeaders(),
                    new String(body, UTF_8)));
        } catch (InterruptedException closing) {
            return Response.NONE;
        } catch (RuntimeException bug) {
            // The JDK would drop the connection silently, and the bug would look like a scripted fault.
            LOG.log(System.Logger.Level.ERROR, "The simulator failed to answer a request", bug);
            return Response.json(500, Map.of("error", "The simulator itself failed: " + bug));
        }
    }

    private static void write(Response reply, HttpExchange exchange) throws IOException {
        if (reply.equals(Response.NONE)) {
            // Closing the exchange would also close the socket, but only an exception makes the server forget it.
            throw new IOException("Reply dropped on purpose");
        }
        try (exchange) {
            reply.headers().forEach(exchange.getResponseHeaders()::set);
            if (reply.body() == null) {
                exchange.sendResponseHeaders(reply.status(), -1);
            } else {
                byte[] body = SimulatorJson.MAPPER.writeValueAsBytes(reply.body());
                exchange.sendResponseHeaders(reply.status(), body.length);
                exchange.getResponseBody().write(body);
            }
        }
    }
}
