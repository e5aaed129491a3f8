package dev.tickler.platform.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickler.intake.config.InvalidSettingException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

class SettingsTest {
    @ConfigurationProperties("tickler.test")
    record Example(
            @DefaultValue("10s") Duration callTimeout,
            URI baseUrl,
            @DefaultValue("3") @Max(9) int lines,
            boolean on,
            String secret) {}

    @TempDir
    Path folder;

    @Test
    void bindsVariablesToTypesAndTakesBlankOnesAsUnset() {
        Example example = new Settings(Map.of(
                        "TICKLER_TEST_CALL_TIMEOUT", " 5m ",
                        "TICKLER_TEST_BASE_URL", "https://example.com/tickler/",
                        "TICKLER_TEST_LINES", " ",
                        "TICKLER_TEST_ON", "TRUE",
                        "TICKLER_TEST_SECRET", "a${TICKLER_TEST_ON}b"))
                .bind(Example.class);

        assertThat(example)
                .isEqualTo(new Example(
                        Duration.ofMinutes(5),
                        URI.create("https://example.com/tickler"),
                        3,
                        true,
                        "a${TICKLER_TEST_ON}b"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            TICKLER_TEST_CALL_TIMEOUT | 10                 | must be a duration such as 500ms, 10s, 5m, 2h or 7d
            TICKLER_TEST_BASE_URL     | secret.example.com | must be an http or https URL with a host name and no query
            TICKLER_TEST_LINES        | 0                  | must be a whole number from 1 to 9
            TICKLER_TEST_LINES        | many               | must be a whole number from 1 to 9
            TICKLER_TEST_ON           | yes                | must be true or false
            """)
    void namesABadSettingWithoutQuotingIt(String name, String value, String problem) {
        assertThatThrownBy(() -> new Settings(Map.of(name, value)).bind(Example.class))
                .isInstanceOf(InvalidSettingException.class)
                .hasMessage(name + " " + problem + ".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SENDGRID_API_KEY", "TICKLER_DB_URL", "TWILIO_AUTH_TOKEN", "STRIPE_WEBHOOK_SECRET_ACME"})
    void readsASecretFromAFile(String name) throws IOException {
        Path file = Files.writeString(folder.resolve("secret"), "the-secret\n");

        assertThat(new Settings(Map.of(name + "_FILE", file.toString()))
                        .withSecretsFromFiles()
                        .text(name))
                .contains("the-secret");
    }

    @Test
    void refusesASecretFileThatIsMissingOrEmptyOrGivenBesideItsVariable() throws IOException {
        Settings settings = new Settings(
                Map.of("SENDGRID_API_KEY_FILE", folder.resolve("secret").toString()));
        assertThatThrownBy(settings::withSecretsFromFiles)
                .hasMessage("SENDGRID_API_KEY_FILE names a file that cannot be read.");

        Files.writeString(folder.resolve("secret"), "\n");
        assertThatThrownBy(settings::withSecretsFromFiles)
                .hasMessage("SENDGRID_API_KEY_FILE names a file that is empty.");
        assertThatThrownBy(settings.with(Map.of("SENDGRID_API_KEY", "key"))::withSecretsFromFiles)
                .hasMessage("Set either SENDGRID_API_KEY or SENDGRID_API_KEY_FILE, not both.");
    }
}
