package dev.tickler.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real egress proxy on loopback, Tinyproxy. This JVM's proxy settings name it until it is closed. */
public final class ForwardProxy implements AutoCloseable {
    private final Path log;
    private final ChildProcess server;
    private final Map<String, String> properties;

    /** The rules are further lines of its configuration file. */
    public ForwardProxy(Path folder, String... rules) throws IOException {
        int port = Ports.free();
        Path configuration = Files.writeString(
                folder.resolve("tinyproxy.conf"),
                "Listen %s\nPort %d\nTimeout 60\nLogLevel Connect\n%s\n"
                        .formatted(Ports.LOOPBACK, port, String.join("\n", rules)));
        Path program = ProgramInstaller.onPath("tinyproxy")
                .orElseThrow(() -> new StartupException("tinyproxy is not on the PATH. ./check fetches it."));
        log = folder.resolve("tinyproxy.log");
        server = new ChildProcess(
                        "Tinyproxy",
                        List.of(program.toString(), "-d", "-c", configuration.toString()),
                        Map.of("PATH", System.getenv("PATH")),
                        log,
                        "KILL")
                .awaitReady(() -> !Ports.isFree(port));
        properties = Map.of(
                "http.proxyHost",
                Ports.LOOPBACK,
                "http.proxyPort",
                Integer.toString(port),
                "https.proxyHost",
                Ports.LOOPBACK,
                "https.proxyPort",
                Integer.toString(port),
                // By default the JVM reaches loopback addresses directly.
                "http.nonProxyHosts",
                "");
        properties.forEach(System::setProperty);
    }

    /** The first line of each request that it has received. */
    public List<String> requests() throws IOException {
        return Files.readAllLines(log).stream()
                .filter(line -> line.contains("Request (file descriptor"))
                .map(line -> line.substring(line.indexOf("): ") + 3))
                .toList();
    }

    /** It then accepts connections and answers nothing. */
    public void freeze() {
        server.signal("STOP");
    }

    /** Stops the proxy, while the JVM's settings still name it. */
    public void stop() {
        server.close();
    }

    @Override
    public void close() {
        properties.keySet().forEach(System::clearProperty);
        stop();
    }
}
