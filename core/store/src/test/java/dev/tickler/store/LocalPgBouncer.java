package dev.tickler.store;

import dev.tickler.sandbox.ChildProcess;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.ProgramInstaller;
import dev.tickler.sandbox.StartupException;
import dev.tickler.sandbox.TempFolders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A real PgBouncer in transaction mode, in front of the shared PostgreSQL server. It stops with this JVM. */
final class LocalPgBouncer {
    private static ChildProcess server;
    private static int port;

    private LocalPgBouncer() {}

    /** Returns the JDBC URL that reaches the same database through PgBouncer. */
    static synchronized String inFrontOf(String url) {
        int serverPort = URI.create(url.substring("jdbc:".length())).getPort();
        if (server == null) {
            port = start(serverPort);
        }
        return url.replace(":" + serverPort + "/", ":" + port + "/");
    }

    private static int start(int serverPort) {
        int listenPort = Ports.free();
        Path folder = TempFolders.folder("tickler-pgbouncer");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> TempFolders.delete(folder)));
        Path file = folder.resolve("pgbouncer.ini");
        // Round robin moves a client from session to session, so a test fails if it relies on one.
        String settings = """
                [databases]
                * = host=%1$s port=%2$d user=tickler
                [pgbouncer]
                listen_addr = %1$s
                listen_port = %3$d
                unix_socket_dir =
                auth_type = any
                pool_mode = transaction
                server_round_robin = 1
                server_idle_timeout = 1
                """.formatted(Ports.LOOPBACK, serverPort, listenPort);
        // PgBouncer refuses to run as root.
        String user = "root".equals(System.getProperty("user.name")) ? "user = nobody\n" : "";
        try {
            Files.writeString(file, settings + user);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Path program = ProgramInstaller.onPath("pgbouncer")
                .orElseThrow(() -> new StartupException("pgbouncer is not on the PATH. ./check fetches it."));
        server = new ChildProcess(
                        "PgBouncer",
                        List.of(program.toString(), file.toString()),
                        Map.of("PATH", System.getenv("PATH")),
                        folder.resolve("pgbouncer.log"),
                        "KILL")
                .awaitReady(() -> !Ports.isFree(listenPort));
        return listenPort;
    }
}
