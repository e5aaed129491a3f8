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

/** A server process that stops when this JVM ends, even if the JVM is killed. */
public final class ChildProcess implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(90);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(25);

    /**
     * Gives the server its own process group, so that Ctrl-C reaches only this JVM, which stops its servers in order. A
     * watcher stops the server when the script's input closes, which happens even after a kill -9.
     */
    private static final String SUPERVISOR_SCRIPT = """
            log=$1 signal=$2; shift 2
            trap '' INT; set -m; exec 3<&0 2>/dev/null
            (trap - INT; exec "$@") </dev/null >>"$log" 2>&1 & server=$!
            (read -r _ <&3; kill -"$signal" $server; kill -CONT $server) >/dev/null & watcher=$!
            set +m; echo $server; wait $server; kill $watcher
            """;

    private final String name;
    private final Process supervisor;
    private final long pid;
    private final Path log;

    /** Starts the process. The stop signal, such as {@code TERM}, is the one that shuts it down cleanly. */
    public ChildProcess(
            String name, List<String> command, Map<String, String> environment, Path log, String stopSignal) {
        this.name = name;
        this.log = log.toAbsolutePath();
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                        Stream.of("bash", "-c", SUPERVISOR_SCRIPT, name, this.log.toString(), stopSignal),
                        command.stream())
                .toList());
        builder.environment().clear();
        builder.environment().putAll(environment);
        try {
            Path folder = Files.createDirectories(requireNonNull(this.log.getParent()));
            supervisor = builder.directory(folder.toFile()).start();
            pid = Long.parseLong(requireNonNull(supervisor.inputReader(UTF_8).readLine()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits until it is ready. If it exits or the timeout passes first, stops it and throws. */
    public ChildProcess awaitReady(BooleanSupplier ready) {
        Instant deadline = Instant.now().plus(TIMEOUT);
        while (!ready.getAsBoolean()) {
            if (!isAlive() || Instant.now().isAfter(deadline)) {
                close();
                throw new StartupException(name + " did not start. See " + log);
            }
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
        }
        return this;
    }

    public long pid() {
        return pid;
    }

    public boolean isAlive() {
        return supervisor.isAlive();
    }

    public CompletableFuture<?> onExit() {
        return supervisor.onExit();
    }

    /** Sends a signal such as {@code STOP} or {@code CONT}. */
    public void signal(String signal) {
        if (isAlive()) {
            ProgramInstaller.succeeds(List.of("bash", "-c", "kill -\"$0\" \"$1\"", signal, Long.toString(pid)));
        }
    }

    public void kill() {
        signal("KILL");
        supervisor.onExit().join();
    }

    @Override
    public void close() {
        try {
            supervisor.getOutputStream().close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (supervisor
                .onExit()
                .completeOnTimeout(supervisor, TIMEOUT.toSeconds(), TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            kill();
        }
    }
}
