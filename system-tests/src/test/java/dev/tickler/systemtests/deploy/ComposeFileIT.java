package dev.tickler.systemtests.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.typesafe.config.ConfigFactory;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.SimulatorSettings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.systemtests.TicklerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ComposeFileIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"TICKLER_API_KEY", "POSTGRES_PASSWORD"})
    void hasNoBuiltInSecret(String name) throws IOException {
        try (TicklerProcess config = ComposeConfig.config(
                folder,
                new Settings(ComposeConfig.SECRETS).with(Map.of(name, "")).values())) {
            assertThat(config.exitCode()).isNotZero();
            assertThat(config.err()).contains(name);
        }
    }

    @Test
    void publishesOnlyOnLoopbackAndMountsOnlyWhatExists() throws IOException {
        JsonNode services = ComposeConfig.read(folder, Map.of()).services();

        assertThat(services.valueStream()
                        .flatMap(service -> service.path("ports").valueStream()))
                .isNotEmpty()
                .allSatisfy(port -> assertThat(port.path("host_ip").asString()).isEqualTo("127.0.0.1"));
        assertThat(services.valueStream()
                        .flatMap(service -> service.path("volumes").valueStream()))
                .filteredOn(volume -> volume.path("type").asString().equals("bind"))
                .isNotEmpty()
                .allSatisfy(volume ->
                        assertThat(Path.of(volume.path("source").asString())).exists());
    }

    @Test
    void goesLiveWithOneKeyThatTheStarterDoesNotGet() throws IOException {
        ComposeConfig compose = ComposeConfig.read(folder, Map.of("SENDGRID_API_KEY", "SG.real"));

        assertThat(compose.settingsOf("starter")).doesNotContainValue("SG.real");
        assertThat(compose.settingsOf("worker")).containsEntry("SENDGRID_API_KEY", "SG.real");
        assertThat(List.of("starter", "worker"))
                .allSatisfy(application -> assertThat(
                                SimulatorSettings.unlessLive(new Settings(compose.settingsOf(application)))
                                        .bind(TicklerProperties.class)
                                        .simulated())
                        .isFalse());
    }

    @Test
    void passesTemporaryAwsCredentialsToBothRoles() throws IOException {
        ComposeConfig compose = ComposeConfig.read(folder, Map.of("AWS_SESSION_TOKEN", "temporary"));

        assertThat(List.of("starter", "worker"))
                .allSatisfy(
                        role -> assertThat(compose.settingsOf(role)).containsEntry("AWS_SESSION_TOKEN", "temporary"));
    }

    @Test
    void namesQueuesThatElasticMqCreates() throws IOException {
        Map<String, String> starter = ComposeConfig.read(folder, Map.of()).settingsOf("starter");
        Set<String> created = ConfigFactory.parseFile(
                        ComposeConfig.ROOT.resolve("deploy/elasticmq.conf").toFile())
                .getObject("queues")
                .keySet();

        assertThat(Stream.of("TICKLER_SQS_DLQ_URL", "TICKLER_SQS_EVENTS_URL")
                        .map(name -> starter.get(name).replaceAll(".*/", "")))
                .isSubsetOf(created);
    }
}
