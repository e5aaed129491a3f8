package dev.tickler.platform;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.config.Settings;
import dev.tickler.store.Database;
import dev.tickler.store.Store;
import java.time.InstantSource;
import java.util.function.Function;
import org.springframework.core.NestedExceptionUtils;

/** Opens the database that the settings name, or says in a line why not. */
public final class DatabaseFactory {
    private static final String MODE = "mode";

    private DatabaseFactory() {}

    static Store store(Settings settings, InstantSource clock) {
        String mode = modeOf(settings);
        Store store = new Store(toWrite(settings), clock);
        try {
            store.installation().getOrCreate(MODE, mode);
            requireSameMode(store, settings);
            return store;
        } catch (InvalidSettingException e) {
            store.close();
            throw e;
        }
    }

    public static Database toWrite(Settings settings) {
        return open(settings, Database::open);
    }

    public static Database toRead(Settings settings) {
        return open(settings, Database::openToRead);
    }

    public static void requireSameMode(Store store, Settings settings) {
        String mode = modeOf(settings);
        String stored = store.installation().find(MODE).orElse(mode);
        if (!stored.equals(mode)) {
            throw new InvalidSettingException(
                    ("This data is from %s use, and Tickler is now set up for %s use. Simulated sends must never count as real ones, "
                                    + "so choose another data folder or database.")
                            .formatted(stored, mode));
        }
    }

    private static String modeOf(Settings settings) {
        return settings.flag("TICKLER_SIMULATED") ? "simulated" : "live";
    }

    private static Database open(Settings settings, Function<String, Database> opener) {
        String url =
                settings.required("TICKLER_DB_URL", "the database, such as jdbc:postgresql://db/tickler?user=tickler");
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
