package dev.tickler.platform.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingsTest {
    @Test
    void readsDurationsAndUrls() {
        Settings settings =
                new Settings(Map.of("A", "500ms", "B", " 5m ", "C", "https://example.com/tickler/", "D", " "));

        assertThat(settings.duration("A")).contains(Duration.ofMillis(500));
        assertThat(settings.duration("B")).contains(Duration.ofMinutes(5));
        assertThat(settings.url("C")).contains(URI.create("https://example.com/tickler"));
        assertThat(settings.has("D")).isFalse();
    }

    @Test
    void namesABadSettingWithoutQuotingIt() {
        Settings settings = new Settings(Map.of("TIMEOUT", "10", "URL", "secret.example.com", "LINES", "0"));

        assertThatThrownBy(() -> settings.duration("TIMEOUT"))
                .hasMessage("TIMEOUT must be a duration such as 500ms, 10s, 5m, 2h or 7d.");
        assertThatThrownBy(() -> settings.url("URL"))
                .hasMessageStartingWith("URL must be an http")
                .hasMessageNotContaining("secret");
        assertThatThrownBy(() -> settings.count("LINES", 9)).hasMessage("LINES must be a whole number from 1 to 9.");
    }
}
