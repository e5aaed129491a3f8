package dev.tickler.bench.environment;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.run.ResourceScope;
import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.sandbox.TempFolders;
import dev.tickler.simulator.Simulator;
import dev.tickler.workflows.SearchAttributeKeys;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The PostgreSQL server and the simulator that all candidates share. Closing it stops everything that it started. */
public final class BenchEnvironment implements AutoCloseable {
    private final ResourceScope resources = ResourceScope.ofThisProcess();
    private final Path folder = TempFolders.folder("tickler-bench");
    private final AtomicInteger folderCount = new AtomicInteger();
    private final Simulator simulator;
    private final LocalPostgres postgres;

    public BenchEnvironment(boolean keepLogs) {
        resources.keep(
                keepLogs ? () -> System.out.println("The logs are in " + folder) : () -> TempFolders.delete(folder));
        simulator = resources.keep(Simulator.start());
        postgres = resources.keep(new LocalPostgres());
    }

    public Simulator simulator() {
        return simulator;
    }

    public LocalPostgres postgres() {
        return postgres;
    }

    public Path newFolder(String name) {
        try {
            return Files.createDirectory(folder.resolve(name + "-" + folderCount.incrementAndGet()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public <T extends AutoCloseable> T keep(T resource) {
        return resources.keep(resource);
    }

    public LocalTemporal newTemporal() {
        return keep(LocalTemporal.onFreePorts(newFolder("temporal"), SearchAttributeKeys.NAMES));
    }

    /** Returns settings that point at the simulator and a new database. Receipts go to the starter on that port. */
    public Map<String, String> settings(int starterPort) {
        Map<String, String> settings = new HashMap<>(SimulatorWiring.connect(simulator, Ports.url(starterPort)));
        settings.putAll(Map.of(
                "TICKLER_PORT",
                Integer.toString(starterPort),
                "TICKLER_URL",
                Ports.url(starterPort).toString(),
                "TICKLER_API_KEY",
                UUID.randomUUID().toString(),
                "TICKLER_DB_URL",
                postgres.newDatabase(),
                "AWS_EC2_METADATA_DISABLED",
                "true",
                "PATH",
                System.getenv().getOrDefault("PATH", "")));
        return settings;
    }

    /** Runs Tickler's worker or starter from its own jar, as it is deployed. */
    public ManagedProcess application(String name, List<String> options, Map<String, String> settings) {
        Path jar = Path.of(BenchEnvironment.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .getPath())
                .resolveSibling("../../%s/target/tickler-%s.jar".formatted(name, name))
                .normalize();
        return java(name, options, settings, "-jar", jar.toString());
    }

    /** Runs a class of the benchmark in a process of its own. */
    public ManagedProcess baseline(Class<?> main, List<String> options, Map<String, String> settings, String design) {
        return java("baseline", options, settings, "-cp", absoluteClassPath(), main.getName(), design);
    }

    private ManagedProcess java(String name, List<String> options, Map<String, String> settings, String... arguments) {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("--"))
                .forEach(command::add);
        command.add("-XX:+ExitOnOutOfMemoryError");
        command.addAll(options);
        command.addAll(List.of(arguments));
        return keep(new ManagedProcess(name, command, settings, newFolder(name)));
    }

    private static String absoluteClassPath() {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
    }

    @Override
    public void close() {
        resources.close();
    }
}
