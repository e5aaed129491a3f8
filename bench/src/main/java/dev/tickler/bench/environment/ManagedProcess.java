package dev.tickler.bench.environment;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.sandbox.ChildProcess;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A worker, starter or baseline in its own process, which can be killed and restarted. */
public final class ManagedProcess implements AutoCloseable {
    private final Function<Path, ChildProcess> launcher;
    private final Path logFolder;
    private volatile ChildProcess process;
    private int launches = 1;

    ManagedProcess(String name, List<String> command, Map<String, String> settings, Path logFolder) {
        this.logFolder = logFolder;
        launcher = log -> new ChildProcess(name, command, settings, log, "TERM");
        process = launcher.apply(log());
    }

    public ManagedProcess awaitUp() {
        process.awaitReady(this::isUp);
        return this;
    }

    public synchronized boolean isUp() {
        return process.isAlive() && startupLine().isPresent();
    }

    public ChildProcess process() {
        return process;
    }

    /** Sends SIGKILL, unless it has ended already, and starts it again without waiting. */
    public synchronized void killAndRestart() {
        process.kill();
        launches++;
        process = launcher.apply(log());
    }

    public synchronized void restartIfDead() {
        if (!process.isAlive()) {
            killAndRestart();
        }
    }

    public Duration processorTime() {
        return ProcessHandle.of(process.pid())
                .flatMap(handle -> handle.info().totalCpuDuration())
                .orElse(Duration.ZERO);
    }

    /** Sums the Prometheus series whose lines start with the prefix. */
    public double metric(String prefix) {
        String line = startupLine().orElseThrow();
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

    private Path log() {
        return logFolder.resolve(launches + ".log");
    }

    private Optional<String> startupLine() {
        if (!Files.exists(log())) {
            return Optional.empty();
        }
        try (Stream<String> lines = Files.lines(log())) {
            return lines.filter(line -> line.startsWith("The ") && line.contains(" is up"))
                    .findFirst();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.kill();
    }
}
