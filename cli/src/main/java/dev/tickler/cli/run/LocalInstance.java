package dev.tickler.cli.run;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.data.DataFolder;
import dev.tickler.cli.data.InstanceFile;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.SimulatorSettings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.platform.temporal.TemporalConnection;
import dev.tickler.sandbox.LocalSqs;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Simulator;
import dev.tickler.starter.StarterApplication;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.access.SessionService;
import dev.tickler.worker.WorkerApplication;
import dev.tickler.workflows.SearchAttributeKeys;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ConfigurableApplicationContext;

/** The whole of Tickler in one process, with a local stand-in for each service that the settings do not name. */
public final class LocalInstance {
    private final DataFolder folder;
    private final @Nullable Simulator simulator;
    private final @Nullable LocalTemporal temporal;
    private final Settings settings;
    private final ConfigurableApplicationContext application;
    private final URI url;

    /** Adds each service to the scope as it starts, so that a failure half-way leaves nothing running. */
    public LocalInstance(Path data, int port, Settings given, ResourceScope resources) {
        folder = resources.keep(new DataFolder(data));
        PortOption.requireFree(port);
        url = Ports.url(port);
        Map<String, String> local = new ConcurrentHashMap<>(Map.of("TICKLER_PORT", Integer.toString(port)));
        if (!given.has("TICKLER_API_KEY")) {
            local.put("TICKLER_API_KEY", folder.apiKey());
        }
        if (!given.has("TICKLER_DB_URL")) {
            local.put("TICKLER_DB_URL", folder.databaseUrl());
        }
        simulator = SimulatorSettings.isSimulated(given) ? resources.keep(startSimulator(port, local)) : null;
        CompletableFuture<Void> queues = CompletableFuture.runAsync(
                () -> startQueuesUnlessGiven(given, port, local, resources), Thread::startVirtualThread);
        try {
            temporal = given.has("TEMPORAL_ADDRESS") ? null : resources.keep(startTemporal(given, port, local));
        } finally {
            queues.join();
        }
        settings = given.with(local);
        resources.keep(InstanceFile.write(folder, given, local));
        application =
                resources.keep(ApplicationLauncher.start(settings, WorkerApplication.class, StarterApplication.class));
    }

    private Simulator startSimulator(int apiPort, Map<String, String> local) {
        Simulator started =
                Simulator.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), portFor(8025, apiPort)));
        local.putAll(SimulatorWiring.connect(started, url));
        return started;
    }

    private void startQueuesUnlessGiven(
            Settings given, int apiPort, Map<String, String> local, ResourceScope resources) {
        if (!given.has("TICKLER_SQS_DLQ_URL")) {
            LocalSqs sqs = resources.keep(new LocalSqs(folder.path(), portFor(9324, apiPort)));
            local.put("TICKLER_SQS_DLQ_URL", sqs.deadLetterQueue().toString());
            if (!given.has("TICKLER_SQS_EVENTS_URL")) {
                local.put("TICKLER_SQS_EVENTS_URL", sqs.eventsQueue().toString());
                // ElasticMQ does not stop until every long poll has run out, even one whose caller has gone.
                local.put("TICKLER_SQS_WAIT_SECONDS", "1");
            }
        }
    }

    private LocalTemporal startTemporal(Settings given, int apiPort, Map<String, String> local) {
        LocalTemporal.awaitPredecessor(folder.path());
        LocalTemporal started = new LocalTemporal(
                folder.path(), portFor(7233, apiPort), portFor(8233, apiPort), SearchAttributeKeys.NAMES);
        local.putAll(TemporalConnection.plain(given, started.address(), LocalTemporal.NAMESPACE));
        local.put("TEMPORAL_UI_URL", started.ui().toString());
        return started;
    }

    /** Only the instance on the default API port uses the other default ports, so that several can start at once. */
    private static int portFor(int defaultPort, int apiPort) {
        return apiPort == TicklerProperties.DEFAULT_PORT ? Ports.preferring(defaultPort) : Ports.free();
    }

    public Path data() {
        return folder.path();
    }

    public URI url() {
        return url;
    }

    public Settings settings() {
        return settings;
    }

    public ApiClient api() {
        return new ApiClient(url, settings.text("TICKLER_API_KEY").orElseThrow());
    }

    public Optional<Simulator> simulator() {
        return Optional.ofNullable(simulator);
    }

    public Optional<LocalTemporal> temporal() {
        return Optional.ofNullable(temporal);
    }

    public ConfigurableApplicationContext application() {
        return application;
    }

    public <T> T part(Class<T> type) {
        return application.getBean(type);
    }

    /** Returns a link that signs in to the console with the admin key's rights. */
    public String signInLink() {
        return url + "/console/enter?token=" + part(SessionService.class).invite(Caller.ADMIN);
    }

    /** Lists each service's address, for the terminal. */
    public String addresses() {
        Map<String, Object> lines = new LinkedHashMap<>();
        lines.put(
                "Console",
                signInLink() + " (signs in once, within " + SessionService.LINK_LIFE.toMinutes() + " minutes)");
        lines.put("API", url);
        lines.put(
                "API key",
                DataFolder.storedApiKey(folder.path()).equals(settings.text("TICKLER_API_KEY"))
                        ? "in " + folder.keyFile()
                        : "TICKLER_API_KEY");
        temporal().ifPresent(server -> lines.put("Temporal UI", server.ui()));
        lines.put("Temporal", settings.text("TEMPORAL_ADDRESS").orElseThrow());
        lines.put("SQS DLQ", settings.text("TICKLER_SQS_DLQ_URL").orElseThrow());
        settings.text("TICKLER_SQS_EVENTS_URL").ifPresent(queue -> lines.put("SQS events", queue));
        lines.put("Metrics", ApplicationLauncher.metricsUrl(application));
        simulator().ifPresent(running -> lines.put("Simulator", running.url() + "/simulator/inbox"));
        lines.put("Data", folder.path());
        return lines.entrySet().stream()
                .map(line -> "  %-12s %s".formatted(line.getKey(), line.getValue()))
                .collect(joining("\n"));
    }
}
