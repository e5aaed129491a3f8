package dev.tickler.bench.baseline;

import com.sun.net.httpserver.HttpServer;
import dev.tickler.platform.config.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;

/** Pauses and resumes a baseline from outside its process, with a request to {@code /pause} or {@code /resume}. */
public final class PauseSwitch {
    public static final String PORT_SETTING = "BASELINE_CONTROL_PORT";

    private volatile CompletableFuture<?> resumed = CompletableFuture.completedFuture(true);
    private volatile Runnable onPause = () -> {};
    private volatile Runnable onResume = () -> {};

    /** For a design that has a pause of its own. The others call {@link #awaitResume}. */
    void onChange(Runnable pause, Runnable resume) {
        onPause = pause;
        onResume = resume;
    }

    void awaitResume() {
        resumed.join();
    }

    void listen(Settings settings) {
        settings.text(PORT_SETTING).map(Integer::valueOf).ifPresent(this::listen);
    }

    private void listen(int port) {
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
            route(server, "/pause", () -> {
                resumed = new CompletableFuture<>();
                onPause.run();
            });
            route(server, "/resume", () -> {
                resumed.complete(null);
                onResume.run();
            });
            server.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void route(HttpServer server, String path, Runnable action) {
        server.createContext(path, exchange -> {
            action.run();
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
    }
}
