package dev.tickler.platform;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.temporal.TemporalConnection;
import java.net.BindException;
import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.MapPropertySource;

/** Starts the worker, the starter or both as one Spring Boot application. */
public final class ApplicationLauncher {
    public static final int DEFAULT_PORT = 8080;

    private ApplicationLauncher() {}

    /** Throws a {@link InvalidSettingException} if it cannot start as it is set up. */
    public static ConfigurableApplicationContext start(Settings settings, WebApplicationType web, Class<?>... roles) {
        TemporalConnection cluster = new TemporalConnection(settings);
        Map<String, Object> properties = springProperties(settings, cluster);
        try {
            return new SpringApplicationBuilder(PlatformConfiguration.class)
                    .sources(roles)
                    .web(web)
                    .registerShutdownHook(false)
                    .properties("spring.config.location=classpath:tickler.properties")
                    .properties(logging(settings))
                    .initializers(context -> {
                        context.getBeanFactory().registerSingleton("settings", settings);
                        context.getBeanFactory().registerSingleton("cluster", cluster);
                        context.getEnvironment()
                                .getPropertySources()
                                .addFirst(new MapPropertySource("settings", properties));
                    })
                    .run();
        } catch (RuntimeException e) {
            throw switch (NestedExceptionUtils.getMostSpecificCause(e)) {
                case InvalidSettingException bad -> bad;
                case BindException busy ->
                    new InvalidSettingException("Cannot listen on port " + port(settings) + ": " + busy.getMessage()
                            + ". Choose another with --port.");
                default -> e;
            };
        }
    }

    public static int port(Settings settings) {
        return settings.count("TICKLER_PORT", 65_535).orElse(DEFAULT_PORT);
    }

    public static String bindAddress(Settings settings) {
        return settings.text("TICKLER_BIND").orElse("127.0.0.1");
    }

    private static Map<String, Object> logging(Settings settings) {
        boolean json = settings.choice("TICKLER_LOG_FORMAT", "text", "json").equals("json");
        return Map.of(
                "logging.config",
                json ? "classpath:tickler-logback-json.xml" : "classpath:tickler-logback.xml",
                "logging.level.dev.tickler",
                settings.choice("TICKLER_LOG_LEVEL", "info", "debug", "warn", "error"));
    }

    private static Map<String, Object> springProperties(Settings settings, TemporalConnection cluster) {
        Map<String, Object> properties = new HashMap<>();
        properties.put("server.address", bindAddress(settings));
        properties.put("server.port", port(settings));
        properties.put("spring.temporal.connection.target", cluster.address());
        properties.put("spring.temporal.namespace", cluster.namespace());
        return properties;
    }
}
