package dev.tickler.systemtests.deploy;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.run.ResourceScope;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Simulator;
import dev.tickler.systemtests.TicklerProcess;
import dev.tickler.workflows.SearchAttributeKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.web.client.RestClient;

/** The worker and the starter as they are deployed: each from its own jar. */
class ApplicationsIT {
    @AutoClose
    private final ResourceScope resources = new ResourceScope();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"worker", "starter"})
    void hasNoSandboxOrTestLibraryOnItsClassPath(String application) throws IOException {
        try (JarFile jar = new JarFile(jarOf(application).toFile())) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Class-Path"))
                    .contains("temporal-sdk")
                    .doesNotContain("tickler-sandbox", "tickler-cli", "elasticmq", "temporal-test", "junit");
        }
    }

    @Test
    void aWorkerRunsWithJavaJarAndIsReadyOnlyWhileTemporalAnswers() throws IOException {
        LocalTemporal temporal = resources.keep(LocalTemporal.onFreePorts(folder, SearchAttributeKeys.NAMES));
        int port = Ports.free();
        Path secret = Files.writeString(folder.resolve("key"), Simulator.SENDGRID_API_KEY + "\n");
        Map<String, String> settings = Map.of(
                "TEMPORAL_ADDRESS", temporal.address(),
                "TICKLER_DB_URL", "jdbc:sqlite:" + folder.resolve("tickler.db"),
                "TICKLER_METRICS_PORT", Integer.toString(port),
                "TICKLER_EMAIL_FROM", "renewals@example.com",
                "SENDGRID_BASE_URL", Ports.url(Ports.free()).toString(),
                "SENDGRID_API_KEY_FILE", secret.toString());
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        TicklerProcess worker = resources
                .keep(new TicklerProcess(
                        java, folder, settings, "-jar", jarOf("worker").toString()))
                .awaitUp();

        eventually().until(() -> statusOf(port, "/readyz") == 200);
        assertThat(statusOf(port, "/metrics")).isEqualTo(200);

        temporal.close();
        eventually().until(() -> statusOf(port, "/readyz") == 503);
        assertThat(statusOf(port, "/livez")).isEqualTo(200);
        // Without Temporal, a graceful stop would wait for its full timeout.
        worker.process().destroyForcibly();
    }

    @Test
    void theScriptRunsAnApplicationThatExitsWhenMemoryRunsOutUnlessTheUserSaysOtherwise() throws IOException {
        assertThat(flagsOfAWorker("")).contains("-XX:+ExitOnOutOfMemoryError").doesNotContain("TieredStopAtLevel");
        assertThat(flagsOfAWorker("-XX:-ExitOnOutOfMemoryError")).contains("-XX:-ExitOnOutOfMemoryError");
    }

    /** The worker has no settings, so it ends with a one-line error after the JVM has printed its flags. */
    private String flagsOfAWorker(String userOptions) throws IOException {
        Map<String, String> settings = Map.of("JAVA_TOOL_OPTIONS", "-XX:+PrintCommandLineFlags " + userOptions);
        try (TicklerProcess worker = new TicklerProcess(folder, settings, "worker")) {
            assertThat(worker.exitCode()).isEqualTo(1);
            assertThat(worker.err().lines().toList().getLast()).startsWith("tickler: TEMPORAL_ADDRESS is not set.");
            return worker.out();
        }
    }

    private static Path jarOf(String application) {
        return Path.of("..", application, "target", "tickler-" + application + ".jar")
                .toAbsolutePath();
    }

    private static int statusOf(int port, String path) {
        return RestClient.create()
                .get()
                .uri(Ports.url(port) + path)
                .exchange((request, response) -> response.getStatusCode().value());
    }
}
