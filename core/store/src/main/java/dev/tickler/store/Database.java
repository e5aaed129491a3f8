package dev.tickler.store;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.File;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** A migrated PostgreSQL or SQLite database, and the few ways in which the two differ. */
public final class Database implements AutoCloseable {
    private static final int MIN_PARALLEL_BATCH = 1000;
    private static final long MIN_FREE_BYTES = 1 << 20;
    private static final Timeouts DEFAULT_TIMEOUTS = new Timeouts(Duration.ofMinutes(2), Duration.ofSeconds(15));

    /**
     * Limits on the pool's connections to PostgreSQL.
     *
     * @param socket how long to wait for the server's answer
     * @param idleInTransaction when the server ends an idle transaction, so that a frozen process gives up its locks
     */
    record Timeouts(Duration socket, Duration idleInTransaction) {}

    private final HikariDataSource pool;
    private final boolean sqlite;
    private final @Nullable String transactionInitSql;
    private final JdbcTemplate template;
    private final JdbcClient client;
    private final TransactionTemplate transactions;
    private final StorageFailures storageFailures = new StorageFailures();

    /** SQLite allows one writer and makes the others poll. A fair lock hands over at once and starves nobody. */
    private final Lock sqliteWriter = new ReentrantLock(true);

    private Database(HikariConfig config, @Nullable String transactionInitSql) {
        this.transactionInitSql = transactionInitSql;
        sqlite = isSqlite(config.getJdbcUrl());
        pool = new HikariDataSource(config);
        template = new JdbcTemplate(pool);
        client = JdbcClient.create(template);
        transactions = new TransactionTemplate(new DataSourceTransactionManager(pool));
    }

    public static Database open(String url) {
        return open(url, DEFAULT_TIMEOUTS);
    }

    static Database open(String url, Timeouts timeouts) {
        HikariConfig config = new HikariConfig();
        config.setPoolName("tickler");
        config.setJdbcUrl(url);
        config.setConnectionTimeout(Duration.ofSeconds(5).toMillis());
        return isSqlite(url) ? openSqlite(config) : openPostgres(config, timeouts);
    }

    /** Creates nothing and migrates nothing, so its tables may be missing or of another release. */
    public static Database openToRead(String url) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setReadOnly(true);
        config.setMinimumIdle(1);
        if (isSqlite(url)) {
            config.addDataSourceProperty("open_mode", "1"); // SQLITE_OPEN_READONLY
        } else {
            // Only transactions are read-only. Behind PgBouncer, a read-only session would pass to other clients.
            config.setDataSourceProperties(PostgresServer.poolerSafeProperties());
            config.addDataSourceProperty("socketTimeout", "20");
        }
        return new Database(config, null);
    }

    private static Database openSqlite(HikariConfig config) {
        config.addDataSourceProperty("journal_mode", "WAL");
        // If a power cut could undo a committed claim, its reminder could be sent twice.
        config.addDataSourceProperty("synchronous", "FULL");
        config.addDataSourceProperty("transaction_mode", "IMMEDIATE");
        config.addDataSourceProperty("busy_timeout", "30000");
        config.addDataSourceProperty("cache_size", "-64000");
        config.addDataSourceProperty("jdbc.get_generated_keys", "false");
        config.setExceptionOverride(new EvictWhenBusy());
        // At the default of 1,000 pages, every batch of an import would be written twice.
        config.setConnectionInitSql("PRAGMA wal_autocheckpoint = 25000");
        Database database = new Database(config, null);
        flyway(database.pool, true).migrate();
        return database;
    }

    private static Database openPostgres(HikariConfig config, Timeouts timeouts) {
        PostgresServer server = new PostgresServer(config.getJdbcUrl());
        server.withMigrationLock(connections -> flyway(connections, false).migrate());

        config.setDataSourceProperties(PostgresServer.poolerSafeProperties());
        config.addDataSourceProperty("reWriteBatchedInserts", "true");
        config.addDataSourceProperty(
                "socketTimeout", Long.toString(timeouts.socket().toSeconds()));
        String idleLimit = "idle_in_transaction_session_timeout = "
                + timeouts.idleInTransaction().toMillis();
        if (server.isBehindPooler()) {
            return new Database(config, "SET LOCAL " + idleLimit);
        }
        // A direct connection keeps its session, so it can keep prepared statements and need set the limit only once.
        config.getDataSourceProperties().remove(PostgresServer.PREPARE_THRESHOLD);
        config.setConnectionInitSql("SET " + idleLimit);
        return new Database(config, null);
    }

    private static boolean isSqlite(String url) {
        return url.startsWith("jdbc:sqlite:");
    }

    public SchemaStatus schema() {
        return SchemaStatus.of(flyway(pool, sqlite).info());
    }

    private static Flyway flyway(DataSource connections, boolean sqlite) {
        String generatedKey =
                sqlite ? "INTEGER PRIMARY KEY AUTOINCREMENT" : "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY";
        return Flyway.configure()
                .dataSource(connections)
                // The schema may hold other applications' tables. The default baseline, 1, would skip V1.
                .baselineOnMigrate(true)
                .baselineVersion("0")
                .locations("classpath:db/tickler")
                .javaMigrations(new NormalFormMigration(), new DerivedTextMigration())
                .placeholders(Map.of("generated_key", generatedKey, "now", Long.toString(System.currentTimeMillis())))
                .load();
    }

    public JdbcClient.StatementSpec sql(String sql) {
        return client.sql(sql);
    }

    /** The clause that locks a query's rows until the commit. In SQLite a transaction locks the whole database. */
    String forUpdate() {
        return sqlite ? "" : " FOR UPDATE";
    }

    /** An IN condition with one parameter, a {@link #list}, so that its SQL is the same for a list of any length. */
    String isAmong(String column) {
        return column + (sqlite ? " IN (SELECT value FROM json_each(?))" : " = ANY (?)");
    }

    /** As {@link #isAmong}, for an expression with no index. PostgreSQL would search the whole list for each row. */
    String isAmongUnindexed(String expression) {
        return sqlite ? isAmong(expression) : expression + " IN (SELECT unnest(?))";
    }

    Object list(Stream<?> values) {
        String[] texts = values.map(Object::toString).toArray(String[]::new);
        return sqlite ? Columns.JSON.writeValueAsString(texts) : texts;
    }

    String skippingLocked() {
        return sqlite ? "" : " FOR UPDATE SKIP LOCKED";
    }

    <T> void batch(String sql, Collection<T> items, Function<T, List<? extends @Nullable Object>> columns) {
        if (!items.isEmpty()) {
            template.batchUpdate(
                    sql,
                    StreamSupport.stream(items.spliterator(), items.size() >= MIN_PARALLEL_BATCH)
                            .map(item -> columns.apply(item).toArray())
                            .toList());
        }
    }

    /** Runs the work in a new transaction, or in the caller's if there is one. Every write goes through here. */
    public <T> T write(Supplier<T> work) {
        if (sqlite) {
            sqliteWriter.lock();
        }
        try {
            return requireNonNull(transactions.execute(status -> {
                if (transactionInitSql != null && status.isNewTransaction()) {
                    template.execute(transactionInitSql);
                }
                return work.get();
            }));
        } catch (RuntimeException e) {
            storageFailures.note(e);
            throw e;
        } finally {
            if (sqlite) {
                sqliteWriter.unlock();
            }
        }
    }

    void run(Runnable work) {
        write(() -> {
            work.run();
            return true;
        });
    }

    /** Throws if the database cannot be reached. */
    public void ping() {
        sql("SELECT 1").query().singleValue();
    }

    /** Whether the database answers, allows writes and has room for them. It writes nothing, and waits for no writer. */
    public boolean isWritable(Instant now) {
        try {
            if (sqlite) {
                String file = sql("SELECT file FROM pragma_database_list WHERE name = 'main'")
                        .query(String.class)
                        .single();
                return new File(file).getUsableSpace() >= MIN_FREE_BYTES && !storageFailures.hasRecent(now);
            }
            // A replica or a read-only database refuses even an update of no rows.
            sql("UPDATE installation SET value = value WHERE FALSE").update();
            return !storageFailures.hasRecent(now);
        } catch (DataAccessException e) {
            return false;
        }
    }

    @Override
    public void close() {
        pool.close();
    }
}
