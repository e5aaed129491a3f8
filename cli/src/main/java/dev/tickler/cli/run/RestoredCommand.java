package dev.tickler.cli.run;

import dev.tickler.cli.data.DataFolder;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.platform.DatabaseFactory;
import dev.tickler.platform.config.DatabaseProperties;
import dev.tickler.platform.config.Settings;
import dev.tickler.store.Database;
import dev.tickler.store.RestoreService;
import dev.tickler.store.StoreConfiguration;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "restored",
        description =
                "Run this on a database restored from a backup, before anything else uses it, so that nothing is sent twice.")
public final class RestoredCommand implements Runnable {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The data folder of `tickler up`, unless TICKLER_DB_URL is set. Default: ${DEFAULT-VALUE}.")
    private Path data = Path.of(DataFolder.DEFAULT_PATH);

    @Override
    public void run() {
        Settings settings = Settings.fromEnvironment();
        try (ResourceScope resources = new ResourceScope()) {
            if (!settings.has("TICKLER_DB_URL")) {
                if (!DataFolder.hasDatabase(data)) {
                    throw new CommandFailedException(
                            "There is no database in " + data + ". Give --data, or set TICKLER_DB_URL.");
                }
                settings = settings.with(Map.of(
                        "TICKLER_DB_URL", resources.keep(new DataFolder(data)).databaseUrl()));
            }
            Database database = DatabaseFactory.toWrite(settings.bind(DatabaseProperties.class));
            resources
                    .keep(StoreConfiguration.open(database, InstantSource.system()))
                    .getBean(RestoreService.class)
                    .record("declared with tickler restored");
        }
        System.out.println("""
                Sending is paused, and each reminder that may have been sent will first be looked up in its provider's log.
                Start Tickler, post again the events that came after the backup, and then run: tickler resume""");
    }
}
