package dev.tickler.platform;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.DatabaseProperties;
import dev.tickler.platform.config.Settings;
import dev.tickler.store.Database;
import dev.tickler.store.InstallationRepository;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;

/** Opens the database that the settings name. If it cannot, it says why in one line. */
public final class DatabaseFactory {
    private static final String MODE = "mode";

    private DatabaseFactory() {}

    public static Database toWrite(DatabaseProperties properties) {
        return open(properties, Database::open);
    }

    public static Database toRead(DatabaseProperties properties) {
        return open(properties, Database::openToRead);
    }

    /** Opens the database for an application. The first one marks it as simulated or live, and later ones must agree. */
    static Database forApplication(DatabaseProperties properties, boolean simulated) {
        Database database = toWrite(properties);
        try {
            new InstallationRepository(database).getOrCreate(MODE, modeOf(simulated));
            requireSameMode(database, simulated);
            return database;
        } catch (InvalidSettingException e) {
            database.close();
            throw e;
        }
    }

    public static void requireSameMode(Database database, boolean simulated) {
        String mode = modeOf(simulated);
        String stored = new InstallationRepository(database).find(MODE).orElse(mode);
        if (!stored.equals(mode)) {
            throw new InvalidSettingException(
                    ("This data is from %s use, and Tickler is now set up for %s use. Simulated sends must never count as real ones, "
                                    + "so choose another data folder or database.")
                            .formatted(stored, mode));
        }
    }

    private static String modeOf(boolean simulated) {
        return simulated ? "simulated" : "live";
    }

    private static Database open(DatabaseProperties properties, Function<String, Database> opener) {
        String url = Settings.require(
                "TICKLER_DB_URL", properties.url(), "the database, such as jdbc:postgresql://db/tickler?user=tickler");
        if (!url.startsWith("jdbc:postgresql:") && !url.startsWith("jdbc:sqlite:")) {
            throw new InvalidSettingException("TICKLER_DB_URL must begin with jdbc:postgresql: or jdbc:sqlite:");
        }
        try {
            return opener.apply(url);
        } catch (RuntimeException e) {
            String why = String.valueOf(
                            NestedExceptionUtils.getMostSpecificCause(e).getMessage())
                    .replace(url, "its URL")
                    .replaceAll("\\s+", " ");
            throw new InvalidSettingException("The database in TICKLER_DB_URL cannot be opened: " + why);
        }
    }
}
