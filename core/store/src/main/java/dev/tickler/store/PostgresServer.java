package dev.tickler.store;

import static java.util.Objects.requireNonNull;

import java.util.Properties;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.postgresql.PGConnection;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** Reaches PostgreSQL before the pool is opened, on connections that have none of the pool's timeouts. */
final class PostgresServer {
    static final String PREPARE_THRESHOLD = "prepareThreshold";

    private final DataSource connections;
    private final JdbcTemplate jdbc;

    PostgresServer(String url) {
        Properties properties = poolerSafeProperties();
        properties.setProperty("loginTimeout", "10");
        properties.setProperty("tcpKeepAlive", "true");
        connections = new DriverManagerDataSource(url, properties);
        jdbc = new JdbcTemplate(connections);
    }

    /** Driver properties for any connection. Those in the URL override them. */
    static Properties poolerSafeProperties() {
        Properties properties = new Properties();
        // The detail quotes the row, and errors reach logs and workflow histories.
        properties.setProperty("logServerErrorDetail", "false");
        // A named statement belongs to a session, and PgBouncer gives each transaction whichever session is free.
        properties.setProperty(PREPARE_THRESHOLD, "0");
        return properties;
    }

    /** A pooler such as PgBouncer gives its client a made-up process id, which is not that of the server's session. */
    boolean isBehindPooler() {
        return requireNonNull(jdbc.query("SELECT pg_backend_pid()", row -> {
            PGConnection client = row.getStatement().getConnection().unwrap(PGConnection.class);
            return row.next() && row.getInt(1) != client.getBackendPID();
        }));
    }

    /**
     * Lets one process migrate at a time, while the others wait for as long as it takes. Flyway's own lock gives up after
     * 50 seconds, and does not cover the choice of a baseline. This one belongs to a transaction, so PgBouncer keeps it.
     */
    void withMigrationLock(Consumer<DataSource> migration) {
        new TransactionTemplate(new DataSourceTransactionManager(connections)).executeWithoutResult(status -> {
            jdbc.execute("SELECT pg_advisory_xact_lock(hashtext('tickler-migration'))");
            migration.accept(connections);
        });
    }
}
