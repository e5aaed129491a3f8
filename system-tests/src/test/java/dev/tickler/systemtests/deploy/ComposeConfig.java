package dev.tickler.systemtests.deploy;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.ProgramInstaller;
import dev.tickler.systemtests.TicklerProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** docker-compose.yml as Compose resolves it, with .env.example and some overrides. */
record ComposeConfig(JsonNode services) {
    static final Map<String, String> SECRETS =
            Map.of("TICKLER_API_KEY", "a-key-for-this-test", "POSTGRES_PASSWORD", "secret");
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    static TicklerProcess config(Path folder, Map<String, String> values) throws IOException {
        return new TicklerProcess(
                ProgramInstaller.required("docker-compose", "docker-compose"),
                folder,
                values,
                "--file",
                ROOT.resolve("docker-compose.yml").toString(),
                "--env-file",
                ROOT.resolve(".env.example").toString(),
                "config",
                "--format",
                "json");
    }

    static ComposeConfig read(Path folder, Map<String, String> values) throws IOException {
        try (TicklerProcess config =
                config(folder, new Settings(SECRETS).with(values).values())) {
            assertThat(config.exitCode()).as(config::err).isZero();
            assertThat(config.err()).isEmpty();
            return new ComposeConfig(ApiClient.JSON.readTree(config.out()).path("services"));
        }
    }

    Map<String, String> settingsOf(String service) {
        return services.path(service)
                .path("environment")
                .propertyStream()
                .collect(toMap(Map.Entry::getKey, setting -> setting.getValue().asString()));
    }

    String[] commandOf(String service) {
        return services.path(service)
                .path("command")
                .valueStream()
                .map(JsonNode::asString)
                .toArray(String[]::new);
    }
}
