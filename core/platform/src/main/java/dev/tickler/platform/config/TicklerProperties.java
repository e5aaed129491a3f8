package dev.tickler.platform.config;

import dev.tickler.intake.config.ConfigFile;
import java.net.URI;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The general {@code TICKLER_} settings. docs/configuration.md describes every setting.
 *
 * @param metricsPort null to take the default port, or any other if that is in use
 * @param simulated whether the providers are the simulator
 */
@ConfigurationProperties("tickler")
public record TicklerProperties(
        @DefaultValue("127.0.0.1") String bind,

        @DefaultValue("" + TicklerProperties.DEFAULT_PORT) @Max(65_535)
        int port,

        @Max(65_535) @Nullable Integer metricsPort,
        @Nullable URI publicUrl,
        @Nullable Path config,
        @DefaultValue("false") boolean simulated,
        @DefaultValue("text") LogFormat logFormat,
        @DefaultValue("info") LogLevel logLevel) {
    public static final int DEFAULT_PORT = 8080;

    public enum LogFormat {
        TEXT,
        JSON
    }

    public enum LogLevel {
        INFO,
        DEBUG,
        WARN,
        ERROR
    }

    public ConfigFile readConfigFile() {
        return config == null ? ConfigFile.NONE : ConfigFile.read(config);
    }
}
