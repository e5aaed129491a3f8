package dev.tickler.platform;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.SimulatorSettings;
import dev.tickler.platform.config.TicklerProperties;
import dev.tickler.platform.temporal.TemporalConnection;
import dev.tickler.platform.temporal.TemporalProperties;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.web.context.support.StandardServletEnvironment;

/** Starts the worker, the starter or both as one Spring Boot application, and reports bad settings in one line. */
public final class ApplicationLauncher {
    private static final int DEFAULT_METRICS_PORT = 9464;

    private ApplicationLauncher() {}

    /** Runs an application as the whole process, on the process's environment variables. */
    public static void runAsProcess(Class<?> application, Function<ConfigurableApplicationContext, String> headline) {
        useOwnLogging();
        try {
            ConfigurableApplicationContext context =
                    start(SimulatorSettings.unlessLive(Settings.fromEnvironment()), application);
            context.registerShutdownHook();
            System.out.println(headline.apply(context) + " Metrics: " + metricsUrl(context));
        } catch (InvalidSettingException e) {
            System.err.println("tickler: " + e.getMessage());
            System.exit(1);
        }
    }

    /** Some code logs before Spring has set logging up. */
    public static void useOwnLogging() {
        System.getProperties().putIfAbsent("logback.configurationFile", "tickler-logback.xml");
    }

    /** Throws an {@link InvalidSettingException} if the settings do not allow a start. */
    public static ConfigurableApplicationContext start(Settings settings, Class<?>... applications) {
        TicklerProperties tickler = settings.bind(TicklerProperties.class);
        int metricsPort = requireNonNullElse(
                tickler.metricsPort(), isFree(tickler.bind(), DEFAULT_METRICS_PORT) ? DEFAULT_METRICS_PORT : 0);
        return start(settings, metricsPort, applications);
    }

    public static URI metricsUrl(ConfigurableApplicationContext context) {
        String port =
                context.getEnvironment().resolveRequiredPlaceholders("${local.management.port:${local.server.port}}");
        return URI.create("http://127.0.0.1:" + port + "/metrics");
    }

    private static ConfigurableApplicationContext start(Settings settings, int metricsPort, Class<?>... applications) {
        TicklerProperties tickler = settings.bind(TicklerProperties.class);
        try {
            return new SpringApplicationBuilder(applications)
                    .environment(environmentOf(settings, metricsPort))
                    .registerShutdownHook(false)
                    .initializers(context -> context.getBeanFactory().registerSingleton("settings", settings))
                    .run();
        } catch (RuntimeException e) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(e);
            if (!(cause instanceof BindException)) {
                throw cause instanceof InvalidSettingException invalid ? invalid : e;
            }
            AtomicInteger busyPort = new AtomicInteger();
            PortInUseException.ifCausedBy(e, PortInUseException.class, inUse -> busyPort.set(inUse.getPort()));
            if (busyPort.get() == tickler.port()) {
                throw new InvalidSettingException("Cannot listen on port " + tickler.port() + ": " + cause.getMessage()
                        + ". Choose another with --port.");
            }
            if (busyPort.get() == DEFAULT_METRICS_PORT && tickler.metricsPort() == null) {
                // Another process on this machine took the port while this one was starting.
                return start(settings, 0, applications);
            }
            throw new InvalidSettingException("Cannot listen for metrics on " + tickler.bind()
                    + ". Check TICKLER_METRICS_PORT and TICKLER_BIND.");
        }
    }

    /** The {@code launcher} properties are used in platform.properties and in each application's own file. */
    private static ConfigurableEnvironment environmentOf(Settings settings, int metricsPort) {
        TicklerProperties tickler = settings.bind(TicklerProperties.class);
        TemporalConnection temporal = new TemporalConnection(settings.bind(TemporalProperties.class));
        ConfigurableEnvironment environment = new StandardServletEnvironment();
        var variables = settings.asPropertySource();
        environment.getPropertySources().replace(variables.getName(), variables);
        environment
                .getPropertySources()
                .addFirst(new MapPropertySource(
                        "launcher",
                        Map.of(
                                "spring.config.location",
                                "classpath:platform.properties",
                                "logging.config",
                                tickler.logFormat() == TicklerProperties.LogFormat.JSON
                                        ? "classpath:tickler-logback-json.xml"
                                        : "classpath:tickler-logback.xml",
                                "logging.level.dev.tickler",
                                tickler.logLevel().name(),
                                "spring.temporal.connection.target",
                                temporal.address(),
                                "spring.temporal.namespace",
                                temporal.namespace(),
                                "server.address",
                                tickler.bind(),
                                "launcher.api-port",
                                tickler.port(),
                                "launcher.metrics-port",
                                metricsPort)));
        return environment;
    }

    private static boolean isFree(String host, int port) {
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getByName(host))) {
            return socket.isBound();
        } catch (IOException e) {
            return false;
        }
    }
}
