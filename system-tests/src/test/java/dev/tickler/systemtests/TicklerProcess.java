package dev.tickler.systemtests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The {@code tickler} command as a process of its own, with only the settings that a test gives it. */
public final class TicklerProcess implements AutoCloseable {
    private static final Path SCRIPT = Path.of("../tickler").toAbsolutePath().normalize();

    /** These processes live for seconds, so the optimising compiler would only slow them down. */
    private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private final Process process;
    private final Path out;
    private final Path err;

    public TicklerProcess(Path folder, Map<String, String> settings, String... arguments) throws IOException {
        this(SCRIPT, folder, settings, arguments);
    }

    /** Runs another program in the same way. */
    public TicklerProcess(Path program, Path folder, Map<String, String> settings, String... arguments)
            throws IOException {
        out = Files.createTempFile(folder, "out", ".txt");
        err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(program.toString()), Stream.of(arguments))
                .toList());
        builder.environment().keySet().retainAll(Set.of("PATH", "HOME", "JAVA_HOME", "XDG_CACHE_HOME"));
        builder.environment().put("AWS_EC2_METADATA_DISABLED", "true");
        builder.environment().put("JAVA_TOOL_OPTIONS", QUICK_START);
        builder.environment().putAll(settings);
        process = builder.directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
    }

    /** Waits until a server command prints that it is up. */
    public TicklerProcess awaitUp() {
        TicklerDriver.eventually().until(() -> out().contains(" is up") || !process.isAlive());
        assertThat(process.isAlive()).as(this::err).isTrue();
        return this;
    }

    public int exitCode() {
        TicklerDriver.eventually().atMost(Duration.ofMinutes(5)).until(() -> !process.isAlive());
        return process.exitValue();
    }

    public String out() {
        return contentOf(out);
    }

    public String err() {
        return contentOf(err).replace("Picked up JAVA_TOOL_OPTIONS: " + QUICK_START + "\n", "");
    }

    public Process process() {
        return process;
    }

    /** Sends SIGTERM and waits for the process to exit. */
    @Override
    public void close() {
        process.destroy();
        exitCode();
    }

    private static String contentOf(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
