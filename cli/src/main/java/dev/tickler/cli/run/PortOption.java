package dev.tickler.cli.run;

import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.Ports;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --port} option of the commands that serve the API. */
final class PortOption {
    @Option(names = "--port", paramLabel = "PORT", description = "The API's port. Default: TICKLER_PORT, or 8080.")
    private @Nullable Integer port;

    Settings applyTo(Settings settings) {
        requireValid();
        return port == null ? settings : settings.with(Map.of("TICKLER_PORT", port.toString()));
    }

    void requireValid() {
        if (port != null && (port < 1 || port > 65_535)) {
            throw new CommandFailedException("--port must be from 1 to 65535.");
        }
    }

    static void requireFree(int port) {
        if (!Ports.isFree(port)) {
            throw new CommandFailedException("Port " + port + " is in use. Choose another with --port.");
        }
    }
}
