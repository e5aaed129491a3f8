package dev.tickler.sandbox;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A throwaway PostgreSQL server on loopback, for tests and benchmarks. It syncs to disk as a real one does. */
public final class LocalPostgres implements AutoCloseable {
    private static final boolean IS_ROOT = "root".equals(System.getProperty("user.name"));
    private static final String USER = "tickler";

    private static @Nullable LocalPostgres shared;

    private final Path binFolder = binFolder();
    private final int port = Ports.free();
    private final Path folder = TempFolders.folder("tickler-postgres");
    private final AtomicInteger databaseCount = new AtomicInteger();
    private ChildProcess server;

    public LocalPostgres() {
        boolean ready = (!IS_ROOT || ProgramInstaller.succeeds(List.of("chown", "nobody", folder.toString())))
                && ProgramInstaller.succeeds(command(
                        "initdb", "--username=" + USER, "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"));
        if (!ready) {
            throw new StartupException("PostgreSQL's initdb failed in " + folder);
        }
        server = launch();
    }

    /** Returns the server that all tests in a JVM share. It stops with the JVM. */
    public static synchronized LocalPostgres shared() {
        if (shared == null) {
            shared = new LocalPostgres();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::close));
        }
        return shared;
    }

    /** Returns the JDBC URL of a new, empty database. */
    public String newDatabase() {
        String name = "tickler" + databaseCount.incrementAndGet();
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                java.sql.Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
            return url(name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Stops it as a crash would, with no checkpoint, and lets it recover. */
    public void crashAndRestart() {
        server.signal("QUIT");
        server.onExit().join();
        server = launch();
    }

    @Override
    public void close() {
        server.close();
        TempFolders.delete(folder);
    }

    private ChildProcess launch() {
        List<String> command =
                command("postgres", "-p", Integer.toString(port), "-h", Ports.LOOPBACK, "-k", "", "-N", "200");
        return new ChildProcess(
                        "PostgreSQL",
                        command,
                        Map.of("PATH", System.getenv().getOrDefault("PATH", "")),
                        folder.resolve("postgres.log"),
                        // The data is thrown away, so it stops without a checkpoint, which can take many seconds.
                        "QUIT")
                .awaitReady(this::acceptsConnections);
    }

    private boolean acceptsConnections() {
        try (Connection connection = DriverManager.getConnection(url("postgres"))) {
            return connection.isValid(1);
        } catch (SQLException e) {
            return false;
        }
    }

    private String url(String database) {
        return "jdbc:postgresql://" + Ports.LOOPBACK + ":" + port + "/" + database + "?user=" + USER;
    }

    /** PostgreSQL refuses to run as root. */
    private List<String> command(String program, String... arguments) {
        List<String> command = new ArrayList<>(
                IS_ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups") : List.of());
        command.addAll(List.of(
                binFolder.resolve(program).toString(),
                "-D",
                folder.resolve("data").toString()));
        command.addAll(List.of(arguments));
        return command;
    }

    private static Path binFolder() {
        // The user that the server runs as cannot read root's cache.
        Path cache = IS_ROOT ? Path.of("/var/cache/tickler") : ProgramInstaller.cache();
        return ProgramInstaller.onPath("initdb")
                .or(LocalPostgres::debianInitdb)
                .or(() -> ProgramInstaller.fromCondaForge("initdb", "postgresql", cache))
                .map(initdb -> requireNonNull(TempFolders.realPath(initdb).getParent()))
                .orElseThrow(
                        () -> new StartupException("PostgreSQL is missing. Install it: apt-get install postgresql"));
    }

    private static Optional<Path> debianInitdb() {
        return Stream.of(requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]))
                .map(version -> version.toPath().resolve("bin/initdb"))
                .filter(Files::isExecutable)
                .max(Comparator.naturalOrder());
    }
}
