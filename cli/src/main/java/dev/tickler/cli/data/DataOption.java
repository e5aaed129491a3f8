package dev.tickler.cli.data;

import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.SimulatorSettings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data} of the commands that go to the database, Temporal and SQS themselves, as a role does. */
public final class DataOption {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder of a running `tickler up`. Default: " + DataFolder.USUAL
                    + ", unless the environment has a role's settings.")
    private @Nullable Path data;

    public Settings settings() {
        Settings given = SimulatorSettings.unlessLive(Settings.fromEnvironment());
        if (data != null) {
            return InstanceFile.complete(given, data)
                    .orElseThrow(() -> new CommandFailedException(
                            "No Tickler is up in " + data + ". Start one there with `tickler up --data`."));
        }
        if (given.has("TICKLER_DB_URL") && given.has("TEMPORAL_ADDRESS")) {
            return given;
        }
        return InstanceFile.complete(given, Path.of(DataFolder.USUAL)).orElse(given);
    }
}
