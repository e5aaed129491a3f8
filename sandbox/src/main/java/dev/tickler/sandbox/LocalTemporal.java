package dev.tickler.sandbox;

import io.grpc.StatusRuntimeException;
import io.temporal.api.workflowservice.v1.DescribeNamespaceRequest;
import io.temporal.serviceclient.WorkflowServiceStubs;
import io.temporal.serviceclient.WorkflowServiceStubsOptions;
import io.temporal.testing.TemporalDevServerOptions;
import io.temporal.testing.internal.devserver.TemporalDevServerDownloader;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The Temporal dev server and its UI on loopback, with their state in a folder. */
public final class LocalTemporal implements AutoCloseable {
    public static final String NAMESPACE = "default";

    /** These options make the server, which has only one SQLite connection, 2.5 times as fast. */
    private static final List<String> TUNING = List.of(
            "--sqlite-pragma=journal_mode=wal",
            "--sqlite-pragma=synchronous=normal",
            "--sqlite-pragma=cache_size=-65536",
            "--sqlite-pragma=temp_store=memory",
            "--dynamic-config-value=system.forceSearchAttributesCacheRefreshOnRead=false",
            "--dynamic-config-value=matching.numTaskqueueReadPartitions=1",
            "--dynamic-config-value=matching.numTaskqueueWritePartitions=1");

    private final Path folder;
    private final int port;
    private final int uiPort;
    private final List<String> searchAttributes;
    private ChildProcess server;

    /** Registers the search attributes as keywords at startup. One added later takes seconds to be usable. */
    public LocalTemporal(Path folder, int port, int uiPort, List<String> searchAttributes) {
        this.searchAttributes = searchAttributes;
        this.folder = folder.toAbsolutePath();
        this.port = port;
        this.uiPort = uiPort;
        server = launch();
    }

    public static LocalTemporal onFreePorts(Path folder, List<String> searchAttributes) {
        return new LocalTemporal(folder, Ports.free(), Ports.free(), searchAttributes);
    }

    /** Kills an earlier server on this folder, which may outlast a kill -9. Two must never share a database. */
    public static void awaitPredecessor(Path folder) {
        String database = databaseIn(folder.toAbsolutePath());
        ProcessHandle.allProcesses()
                .filter(process -> process.info()
                        .command()
                        .filter(command -> command.endsWith("/temporal"))
                        .isPresent())
                .filter(process -> process.info()
                        .arguments()
                        .map(List::of)
                        .orElse(List.of())
                        .contains(database))
                .forEach(process -> {
                    process.destroyForcibly();
                    process.onExit()
                            .completeOnTimeout(process, 2, TimeUnit.SECONDS)
                            .join();
                });
    }

    public String address() {
        return Ports.LOOPBACK + ":" + port;
    }

    public URI ui() {
        return Ports.url(uiPort);
    }

    public ChildProcess process() {
        return server;
    }

    /** Starts it again on the same ports, after it was stopped or killed. */
    public void restart() {
        server.close();
        server = launch();
    }

    /** Starts it again on the same ports with nothing in it. */
    public void wipe() {
        server.kill();
        TempFolders.delete(folder);
        server = launch();
    }

    @Override
    public void close() {
        server.close();
    }

    private ChildProcess launch() {
        List<String> command = new ArrayList<>(List.of(
                cli().toString(),
                "server",
                "start-dev",
                databaseIn(folder),
                "--log-level=error",
                "--ip=" + Ports.LOOPBACK,
                "--port=" + port,
                "--ui-port=" + uiPort));
        command.addAll(TUNING);
        searchAttributes.forEach(name -> command.add("--search-attribute=" + name + "=Keyword"));
        WorkflowServiceStubs stubs = WorkflowServiceStubs.newServiceStubs(
                WorkflowServiceStubsOptions.newBuilder().setTarget(address()).build());
        try {
            // The variable keeps the UI from asking the internet for a newer version.
            Map<String, String> environment =
                    Map.of("TEMPORAL_NOTIFY_ON_NEW_VERSION", "false", "HOME", folder.toString());
            return new ChildProcess("Temporal", command, environment, folder.resolve("temporal.log"), "TERM")
                    .awaitReady(() -> !Ports.isFree(uiPort) && isServing(stubs));
        } finally {
            stubs.shutdownNow();
        }
    }

    private static String databaseIn(Path folder) {
        return "--db-filename=" + folder.resolve("temporal.db");
    }

    private static boolean isServing(WorkflowServiceStubs stubs) {
        try {
            return stubs.blockingStub()
                    .describeNamespace(DescribeNamespaceRequest.newBuilder()
                            .setNamespace(NAMESPACE)
                            .build())
                    .hasNamespaceInfo();
        } catch (StatusRuntimeException e) {
            return false;
        }
    }

    public static Path cli() {
        return ProgramInstaller.onPath("temporal")
                .or(() -> ProgramInstaller.fromCondaForge("temporal", "temporalio-cli", ProgramInstaller.cache()))
                .orElseGet(LocalTemporal::download);
    }

    private static Path download() {
        try {
            return TemporalDevServerDownloader.prepare(TemporalDevServerOptions.newBuilder()
                    .setDownloadDestination(ProgramInstaller.cache().toString())
                    .build());
        } catch (RuntimeException e) {
            throw new StartupException(
                    "The Temporal CLI is missing and could not be downloaded. Install it: brew install temporal");
        }
    }
}
