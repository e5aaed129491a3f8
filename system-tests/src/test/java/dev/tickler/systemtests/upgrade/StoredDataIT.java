package dev.tickler.systemtests.upgrade;

import static dev.tickler.systemtests.Driver.eventually;
import static net.javacrumbs.jsonunit.assertj.JsonAssertions.assertThatJson;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.Api;
import dev.tickler.cli.data.Simulation;
import dev.tickler.cli.run.Lifetime;
import dev.tickler.domain.reminder.SignedLinks;
import dev.tickler.platform.Roles;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Simulator;
import dev.tickler.starter.StarterRole;
import dev.tickler.systemtests.Installed;
import dev.tickler.systemtests.Outsider;
import dev.tickler.systemtests.SignedPosts;
import dev.tickler.worker.WorkerRole;
import dev.tickler.workflows.Labels;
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
import org.springframework.boot.WebApplicationType;

/** Starts today's roles on the databases of every release, with a Temporal that knows nothing of them. */
class StoredDataIT {
    @AutoClose
    private final Lifetime lifetime = new Lifetime();

    private final Simulator simulator = lifetime.keep(Simulator.start());
    private final URI url = Ports.url(Ports.free());

    static Stream<Arguments> databases() {
        return Release.all()
                .flatMap(release -> Stream.of(Engine.values()).map(engine -> Arguments.of(release, engine)));
    }

    @ParameterizedTest
    @MethodSource("databases")
    void opensWholeAndCarriesOn(Release release, Engine engine, @TempDir Path folder) throws Exception {
        Release.Memory memory = Api.JSON.readValue(release.memory(engine), Release.Memory.class);
        Settings settings = settingsFor(engine.load(release.dump(engine), folder), folder);
        Api api = new Api(url, "admin-key");

        lifetime.keep(Roles.start(settings, WebApplicationType.SERVLET, StarterRole.class));

        // The answers must be the same, except that the migration has taken the signed links out of stored texts.
        memory.answers()
                .forEach((route, answer) -> assertThatJson(api.get(route).toString())
                        .as(route)
                        .when(Option.IGNORING_EXTRA_FIELDS)
                        .isEqualTo(SignedLinks.redact(answer.toString())));
        assertThat(Outsider.get(url + memory.link()).statusCode()).isEqualTo(200);
        assertThat(new Api(url, memory.key())
                        .post("/v1/events/batch", memory.events())
                        .findValuesAsString("status"))
                .containsOnly("duplicate");
        new SignedPosts(url).stripe("customer.updated", "{\"id\": \"cus_unknown\", \"email\": \"late@example.com\"}");
        assertThat(api.get("/v1/tenants/acme/contracts/sub_waiting")
                        .path("status")
                        .asString())
                .isEqualTo("active");

        lifetime.keep(Roles.start(settings, WebApplicationType.NONE, WorkerRole.class));
        api.post("/v1/tenants/resting/resume");

        eventually().untilAsserted(() -> {
            assertThat(simulator.calls())
                    .extracting(Call::to)
                    .containsExactlyInAnyOrderElementsOf(Recording.STILL_OWED);
            assertThat(api.get("/v1/dead-letters?contract=ordered").path("items"))
                    .isEmpty();
        });
    }

    private Settings settingsFor(String database, Path folder) {
        LocalTemporal temporal = lifetime.keep(LocalTemporal.onFreePorts(folder, Labels.NAMES));
        return new Settings(Simulation.connect(simulator, url))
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
                        Installed.STRIPE_SECRET));
    }
}
