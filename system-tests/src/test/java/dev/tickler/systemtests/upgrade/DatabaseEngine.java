package dev.tickler.systemtests.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickler.sandbox.LocalPostgres;
import dev.tickler.sandbox.ProgramInstaller;
import dev.tickler.systemtests.TicklerProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** The supported databases, and how to dump each as SQL and load it again. */
enum DatabaseEngine {
    SQLITE,
    POSTGRESQL;

    /** Creates an empty database and returns its URL. */
    String create(Path folder) {
        return this == SQLITE
                ? "jdbc:sqlite:" + folder.resolve("tickler.db")
                : LocalPostgres.shared().newDatabase();
    }

    /** Loads the dump into a new database and returns its URL. */
    String load(Path dump, Path folder) throws IOException, SQLException {
        String url = create(folder);
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            // SQLite's driver runs a whole script only with executeUpdate, and PostgreSQL's only with execute.
            if (this == SQLITE) {
                statement.executeUpdate(Files.readString(dump));
            } else {
                statement.execute(Files.readString(dump));
            }
        }
        return url;
    }

    String dump(String url, Path folder) throws IOException {
        try (TicklerProcess program = this == SQLITE
                ? new TicklerProcess(
                        ProgramInstaller.required("sqlite3", "sqlite"),
                        folder,
                        Map.of(),
                        url.replace("jdbc:sqlite:", ""),
                        ".dump")
                : new TicklerProcess(
                        ProgramInstaller.required("pg_dump", "postgresql"),
                        folder,
                        Map.of(),
                        "--inserts",
                        "--no-owner",
                        url.replace("jdbc:", ""))) {
            assertThat(program.exitCode()).as(program::err).isZero();
            // Remove two psql commands, which are not SQL.
            return program.out().replaceAll("(?m)^\\\\(un)?restrict .*\n", "");
        }
    }
}
