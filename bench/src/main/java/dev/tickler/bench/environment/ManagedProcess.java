package dev.tickler.bench.environment;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.sandbox.ChildProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A worker, starter or baseline in its own process, which can be killed and restarted. */
public final class ManagedProcess implements AutoCloseable {
    private final Supplier<ChildProcess> launcher;
    private final Path log;
    private volatile ChildProcess process;
    private int expectedStartups = 1;

    ManagedProcess(String name, List<String> command, Map<String, String> settings, Path log) {
        this.log = log;
        launcher = () -> new ChildProcess(name, command, settings, log, "TERM");
        process = launcher.get();
    }

    public ManagedProcess awaitUp() {
        process.awaitReady(this::isUp);
        return this;
    }

    public synchronized boolean isUp() {
        return process.isAlive() && startupLines().size() >= expectedStartups;
    }

    public ChildProcess process() {
        return process;
    }

    /** Sends SIGKILL, unless it has ended already, and starts it again without waiting. */
    public synchronized void killAndRestart() {
        process.kill();
        expectedStartups = startupLines().size() + 1;
        process = launcher.get();
    }

    /** Sums the Prometheus series whose lines start with the prefix. */
    public double metric(String prefix) {
        String line = startupLines().getLast();
        try (InputStream page =
                URI.create(line.substring(line.indexOf("http://"))).toURL().openStream()) {
            return new String(page.readAllBytes(), UTF_8)
                    .lines()
                    .filter(series -> series.startsWith(prefix))
                    .mapToDouble(series -> Double.parseDouble(series.substring(series.lastIndexOf(' ') + 1)))
                    .sum();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<String> startupLines() {
        try {
            return Files.exists(log)
                    ? Files.readAllLines(log).stream()
                            .filter(line -> line.startsWith("The ") && line.contains(" is up"))
                            .toList()
                    : List.of();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.kill();
    }
}
