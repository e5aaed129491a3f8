package dev.tickler.store;

import dev.tickler.local.LocalPostgres;
import java.nio.file.Path;

final class Databases {
    private Databases() {}

    /** The URL of an empty one. */
    static String fresh(String kind, Path folder) {
        return kind.equals("sqlite")
                ? "jdbc:sqlite:" + folder.resolve("test.db")
                : LocalPostgres.shared().newDatabase();
    }
}
