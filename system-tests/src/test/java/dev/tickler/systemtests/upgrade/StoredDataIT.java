package dev.tickler.systemtests.upgrade;

import static dev.tickler.systemtests.TicklerDriver.eventually;
import static net.javacrumbs.jsonunit.assertj.JsonAssertions.assertThatJson;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.run.ResourceScope;
import dev.tickler.cli.run.SimulatorWiring;
import dev.tickler.domain.reminder.SignedLinks;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import dev.tickler.starter.StarterApplication;
import dev.tickler.systemtests.AnonymousClient;
import dev.tickler.systemtests.EmbeddedTickler;
import dev.tickler.systemtests.WebhookClient;
import dev.tickler.worker.WorkerApplication;
import dev.tickler.workflows.SearchAttributeKeys;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import net.javacrumbs.jsonunit.core.Option;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Starts the current worker and starter on the databases of every release, with an empty Temporal server. */
class StoredDataIT {
    @AutoClose
    private final ResourceScope resources = new ResourceScope();

    private final Simulator simulator = resources.keep(Simulator.start());
    private final URI url = Ports.url(Ports.free());

    static Stream<Arguments> databases() {
        return RecordedRelease.all()
                .flatMap(release -> Stream.of(DatabaseEngine.values()).map(engine -> Arguments.of(release, engine)));
    }

    @ParameterizedTest
    @MethodSource("databases")
    void keepsAllDataAndFinishesPendingWork(RecordedRelease release, DatabaseEngine engine, @TempDir Path folder)
            throws Exception {
        RecordedRelease.ClientState clientState =
                ApiClient.JSON.readValue(release.clientState(engine), RecordedRelease.ClientState.class);
        Settings settings = settingsFor(engine.load(release.dump(engine), folder), folder);
        ApiClient api = new ApiClient(url, "admin-key");

        resources.keep(ApplicationLauncher.start(settings, StarterApplication.class));

        // The answers must be the same, except that the migration has taken the signed links out of stored texts.
        clientState
                .answers()
                .forEach((route, answer) -> assertThatJson(api.get(route).toString())
                        .as(route)
                        .when(Option.IGNORING_EXTRA_FIELDS)
                        .isEqualTo(SignedLinks.redact(answer.toString())));
        assertThat(AnonymousClient.get(url + clientState.link()).statusCode()).isEqualTo(200);
        assertThat(new ApiClient(url, clientState.key())
                        .post("/v1/events/batch", clientState.events())
                        .findValuesAsString("status"))
                .containsOnly("duplicate");
        new WebhookClient(url).stripe("customer.updated", "{\"id\": \"cus_unknown\", \"email\": \"late@example.com\"}");
        assertThat(api.get("/v1/tenants/acme/contracts/sub_waiting")
                        .path("status")
                        .asString())
                .isEqualTo("active");

        resources.keep(ApplicationLauncher.start(settings, WorkerApplication.class));
        api.post("/v1/tenants/resting/resume");

        eventually().untilAsserted(() -> {
            assertThat(simulator.calls())
                    .extracting(Call::to)
                    .containsExactlyInAnyOrderElementsOf(ReleaseRecorder.STILL_OWED);
            assertThat(api.get("/v1/dead-letters?contract=ordered").path("items"))
                    .isEmpty();
        });
    }

    private Settings settingsFor(String database, Path folder) {
        LocalTemporal temporal = resources.keep(LocalTemporal.onFreePorts(folder, SearchAttributeKeys.NAMES));
        return new Settings(SimulatorWiring.connect(simulator, url))
                .with(Map.of(
                        "TICKLER_DB_URL",
                        database,
                        "TEMPORAL_ADDRESS",
                        temporal.address(),
                        "TICKLER_PORT",
                        Integer.toString(url.getPort()),
                        "TICKLER_API_KEY",
                        "admin-key",
                        "STRIPE_WEBHOOK_SECRET_ACME",
                        EmbeddedTickler.STRIPE_SECRET));
    }
}
