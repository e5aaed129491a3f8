package dev.tickler.cli.data;

import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.SimulatorSettings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data} option of the commands that connect directly to the database, Temporal and SQS. */
public final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder of a running `tickler up`. Default: " + DataFolder.DEFAULT_PATH
                    + ", unless TICKLER_DB_URL and TEMPORAL_ADDRESS are set.")
    private @Nullable Path data;

    public Settings settings() {
        Settings given = SimulatorSettings.unlessLive(Settings.fromEnvironment());
        if (data != null) {
            return InstanceFile.fillIn(given, data)
                    .orElseThrow(() -> new CommandFailedException(
                            "No Tickler is up in " + data + ". Start one there with `tickler up --data`."));
        }
        if (given.has("TICKLER_DB_URL") && given.has("TEMPORAL_ADDRESS")) {
            return given;
        }
        return InstanceFile.fillIn(given, Path.of(DataFolder.DEFAULT_PATH)).orElse(given);
    }
}
