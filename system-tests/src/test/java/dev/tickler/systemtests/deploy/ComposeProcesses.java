package dev.tickler.systemtests.deploy;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.LocalSqs;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.systemtests.TicklerProcess;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs Compose's services as plain processes, with their commands and settings. Only hosts, ports and paths differ. */
final class ComposeProcesses implements AutoCloseable {
    private static final Pattern SERVICE = Pattern.compile("(postgres|temporal|sqs|simulator|starter):\\d+");

    final List<TicklerProcess> workers = new ArrayList<>();
    final Map<String, List<Integer>> metricsPorts = new TreeMap<>();

    private final ResourceScope resources = ResourceScope.ofThisProcess();
    private final Map<String, Integer> ports =
            new HashMap<>(Map.of("sqs", Ports.free(), "simulator", Ports.free(), "starter", Ports.free()));
    private final Path folder;
    private final ComposeConfig compose;
    private final String database = LocalPostgres.shared().newDatabase();

    ComposeProcesses(Path folder) throws IOException {
        this.folder = folder;
        compose = ComposeConfig.read(folder, Map.of());
    }

    /** The namespace comes from Compose's own script, and has no search attributes until the starter adds them. */
    void start() throws IOException {
        LocalTemporal temporal = resources.keep(LocalTemporal.onFreePorts(folder, List.of()));
        ports.put("temporal", URI.create("//" + temporal.address()).getPort());
        Map<String, String> tools = settingsOf("temporal-namespace");
        tools.put("PATH", LocalTemporal.cli().getParent() + File.pathSeparator + System.getenv("PATH"));
        TicklerProcess namespace = new TicklerProcess(
                Path.of("sh"),
                folder,
                tools,
                ComposeConfig.ROOT.resolve("deploy/temporal/namespace.sh").toString());
        assertThat(namespace.exitCode()).as(namespace::err).isZero();

        resources.keep(new LocalSqs(null, ports.get("sqs")));
        List<TicklerProcess> servers = new ArrayList<>(List.of(
                resources.keep(new TicklerProcess(folder, settingsOf("simulator"), onItsPort("simulator"))),
                launch("starter", onItsPort("starter"))));
        for (int i = 0; i < compose.services().at("/worker/deploy/replicas").asInt(); i++) {
            workers.add(launch("worker", compose.commandOf("worker")));
        }
        servers.addAll(workers);
        servers.forEach(TicklerProcess::awaitUp);
    }

    ApiClient apiOf(String service) {
        return new ApiClient(Ports.url(ports.get(service)), ComposeConfig.SECRETS.get("TICKLER_API_KEY"));
    }

    /** Runs a command as {@code docker compose exec} would. */
    TicklerProcess exec(String service, String... arguments) throws IOException {
        return new TicklerProcess(folder, settingsOf(service), arguments);
    }

    @Override
    public void close() {
        resources.close();
    }

    private TicklerProcess launch(String service, String... command) throws IOException {
        int port = Ports.free();
        metricsPorts
                .computeIfAbsent("tickler-" + service, job -> new ArrayList<>())
                .add(port);
        Map<String, String> settings = settingsOf(service);
        settings.put("TICKLER_METRICS_PORT", Integer.toString(port));
        return resources.keep(new TicklerProcess(folder, settings, command));
    }

    private String[] onItsPort(String service) {
        return Stream.concat(Stream.of(compose.commandOf(service)), Stream.of("--port=" + ports.get(service)))
                .toArray(String[]::new);
    }

    private Map<String, String> settingsOf(String service) {
        Map<String, String> settings = new HashMap<>(compose.settingsOf(service));
        settings.computeIfPresent(
                "TICKLER_DB_URL",
                (name, url) -> url.replace("jdbc:postgresql://postgres:5432/tickler?user=tickler", database));
        settings.computeIfPresent(
                "TICKLER_CONFIG", (name, file) -> file.replace("/etc/tickler", ComposeConfig.ROOT + "/deploy/config"));
        settings.replaceAll((name, value) -> SERVICE.matcher(value)
                .replaceAll(host -> Ports.LOOPBACK + ":" + requireNonNull(ports.get(host.group(1)))));
        return settings;
    }
}
