package dev.tickler.store;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** A migrated PostgreSQL or SQLite database, and the few ways in which the two differ. */
public final class Database implements AutoCloseable {

    private static final int WORTH_MORE_CORES = 1000;

    private final HikariDataSource pool;
    private final boolean sqlite;
    private final JdbcTemplate template;
    private final JdbcClient client;
    private final TransactionTemplate transactions;

    /** SQLite has one writer, and makes the others poll. A fair lock hands over at once and starves nobody. */
    private final Lock sqliteWriter = new ReentrantLock(true);

    private Database(String url, BiFunction<String, Boolean, HikariConfig> settings) {
        sqlite = url.startsWith("jdbc:sqlite:");
        pool = new HikariDataSource(settings.apply(url, sqlite));
        template = new JdbcTemplate(pool);
        client = JdbcClient.create(template);
        transactions = new TransactionTemplate(new DataSourceTransactionManager(pool));
    }

    public static Database open(String url) {
        Database database = new Database(url, Database::poolFor);
        database.flyway().migrate();
        return database;
    }

    /** Creates nothing and migrates nothing, so its tables may be missing or of another release. */
    public static Database openToRead(String url) {
        return new Database(url, Database::readersFor);
    }

    public SchemaStatus schema() {
        return SchemaStatus.of(flyway().info());
    }

    private Flyway flyway() {
        String generatedKey =
                sqlite ? "INTEGER PRIMARY KEY AUTOINCREMENT" : "BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY";
        return Flyway.configure()
                .dataSource(pool)
                .locations("classpath:db/tickler")
                .javaMigrations(new NormalFormMigration(), new DerivedTextMigration())
                .placeholders(Map.of("generated_key", generatedKey, "now", Long.toString(System.currentTimeMillis())))
                .load();
    }

    private static HikariConfig readersFor(String url, boolean sqlite) {
        HikariConfig config = new HikariConfig();
        config.setJdbcUrl(url);
        config.setReadOnly(true);
        config.setMinimumIdle(1);
        if (sqlite) {
            config.addDataSourceProperty("open_mode", "1"); // SQLITE_OPEN_READONLY
        } else {
            config.addDataSourceProperty("readOnlyMode", "always");
            config.addDataSourceProperty("socketTimeout", "20");
        }
        return config;
    }

    private static HikariConfig poolFor(String url, boolean sqlite) {
        HikariConfig config = new HikariConfig();
        config.setPoolName("tickler");
        config.setJdbcUrl(url);
        config.setConnectionTimeout(Duration.ofSeconds(5).toMillis());
        if (sqlite) {
            config.addDataSourceProperty("journal_mode", "WAL");
            // A claim that a power cut could undo would be a licence to send twice.
            config.addDataSourceProperty("synchronous", "FULL");
            config.addDataSourceProperty("transaction_mode", "IMMEDIATE");
            config.addDataSourceProperty("busy_timeout", "30000");
            config.addDataSourceProperty("cache_size", "-64000");
            config.addDataSourceProperty("jdbc.get_generated_keys", "false");
            config.setExceptionOverride(new EvictWhenBusy());
            // At the usual 1,000 pages, every batch of an import would be written twice.
            config.setConnectionInitSql("PRAGMA wal_autocheckpoint = 25000");
        } else {
            config.addDataSourceProperty("reWriteBatchedInserts", "true");
            // The detail quotes the row, and errors reach logs and workflow histories.
            config.addDataSourceProperty("logServerErrorDetail", "false");
            config.addDataSourceProperty("socketTimeout", "120");
            // A frozen process must not keep other workers from the rows that it has locked.
            config.setConnectionInitSql("SET idle_in_transaction_session_timeout = '15s'");
        }
        return config;
    }

    public JdbcClient.StatementSpec sql(String sql) {
        return client.sql(sql);
    }

    /** Ends a query whose rows are to stay locked until the commit. In SQLite the whole database is. */
    String forUpdate() {
        return sqlite ? "" : " FOR UPDATE";
    }

    /** Takes one parameter, a {@link #list}, so that the query is prepared once whatever the list's length. */
    String isAmong(String column) {
        return column + (sqlite ? " IN (SELECT value FROM json_each(?))" : " = ANY (?)");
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
                    StreamSupport.stream(items.spliterator(), items.size() >= WORTH_MORE_CORES)
                            .map(item -> columns.apply(item).toArray())
                            .toList());
        }
    }

    /** Runs in one transaction, or in the caller's. Every write goes through here. */
    public <T> T write(Supplier<T> work) {
        if (sqlite) {
            sqliteWriter.lock();
        }
        try {
            return requireNonNull(transactions.execute(status -> work.get()));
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

    @Override
    public void close() {
        pool.close();
    }
}
