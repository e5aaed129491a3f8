package dev.tickler.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A server process that cannot outlive this one, however this one ends. */
public final class ChildProcess implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final Duration POLL = Duration.ofMillis(25);

    /**
     * Starts the server in a process group of its own, so that a Ctrl-C reaches only us and we stop things in order. A
     * watcher stops it when our end of its input closes, which the system sees to even after a kill -9.
     */
    private static final String TETHER = """
            log=$1 signal=$2; shift 2
            trap '' INT; set -m; exec 3<&0 2>/dev/null
            (trap - INT; exec "$@") </dev/null >>"$log" 2>&1 & server=$!
            (read -r _ <&3; kill -"$signal" $server; kill -CONT $server) >/dev/null & watcher=$!
            set +m; echo $server; wait $server; kill $watcher
            """;

    private final String name;
    private final Process tether;
    private final long pid;
    private final Path log;

    /** Starts it. The stop signal, such as {@code TERM}, is the one by which it shuts down cleanly. */
    public ChildProcess(
            String name, List<String> command, Map<String, String> environment, Path log, String stopSignal) {
        this.name = name;
        this.log = log.toAbsolutePath();
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of("bash", "-c", TETHER, name, this.log.toString(), stopSignal), command.stream())
                        .toList());
        builder.environment().clear();
        builder.environment().putAll(environment);
        try {
            Path folder = Files.createDirectories(requireNonNull(this.log.getParent()));
            tether = builder.directory(folder.toFile()).start();
            pid = Long.parseLong(requireNonNull(tether.inputReader(UTF_8).readLine()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Stops the process and throws if it ends, or is still not ready after a long while. */
    public ChildProcess awaitReady(BooleanSupplier ready) {
        Instant giveUpAt = Instant.now().plus(PATIENCE);
        while (!ready.getAsBoolean()) {
            if (!isAlive() || Instant.now().isAfter(giveUpAt)) {
                close();
                throw new StartupException(name + " did not start. See " + log);
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        return this;
    }

    public long pid() {
        return pid;
    }

    public boolean isAlive() {
        return tether.isAlive();
    }

    public CompletableFuture<?> onExit() {
        return tether.onExit();
    }

    /** Sends a signal such as {@code STOP} or {@code CONT}. */
    public void signal(String signal) {
        if (isAlive()) {
            ProgramInstaller.succeeds(List.of("bash", "-c", "kill -\"$0\" \"$1\"", signal, Long.toString(pid)));
        }
    }

    public void kill() {
        signal("KILL");
        tether.onExit().join();
    }

    @Override
    public void close() {
        try {
            tether.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (tether.onExit()
                .completeOnTimeout(tether, PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            kill();
        }
    }
}
