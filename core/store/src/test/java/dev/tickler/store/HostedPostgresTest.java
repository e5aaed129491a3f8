package dev.tickler.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tickler.sandbox.LocalPostgres;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.NestedRuntimeException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** What a PostgreSQL server that others also use asks of Tickler, both directly and through PgBouncer. */
@ParameterizedClass
@ValueSource(strings = {"postgresql", "pgbouncer"})
class HostedPostgresTest {
    private static final Duration WAIT_TIMEOUT = Duration.ofMinutes(1);
    private static final Database.Timeouts SHORT = new Database.Timeouts(Duration.ofSeconds(2), Duration.ofSeconds(1));

    private final String directUrl = LocalPostgres.shared().newDatabase();
    private final JdbcClient admin = JdbcClient.create(new DriverManagerDataSource(directUrl));
    private final String url;

    HostedPostgresTest(String kind) {
        url = kind.equals("pgbouncer") ? LocalPgBouncer.inFrontOf(directUrl) : directUrl;
    }

    @Test
    void finishesAMigrationThatTakesLongerThanThePoolsTimeouts() throws SQLException {
        Database.open(url).close();
        admin.sql("DELETE FROM flyway_schema_history WHERE version IS NULL").update();

        CompletableFuture<Database> opening;
        try (Connection blocker = DriverManager.getConnection(directUrl);
                Statement statement = blocker.createStatement()) {
            statement.execute("BEGIN; LOCK TABLE contracts");
            opening = CompletableFuture.supplyAsync(() -> Database.open(url, SHORT));
            await().atMost(WAIT_TIMEOUT)
                    .until(() -> opening.isDone()
                            || hasSession("wait_event = 'relation' AND query_start < now() - interval '2.5 seconds'"));
        }

        try (Database db = opening.join()) {
            assertThat(db.schema()).isEqualTo(SchemaStatus.CURRENT);
        }
    }

    @Test
    void migratesOnceWhenSeveralProcessesStartTogether() {
        DatabaseTestBase.atOnce(4, i -> Database.open(url)).forEach(Database::close);

        assertThat(admin.sql("SELECT description FROM flyway_schema_history")
                        .query()
                        .singleColumn())
                .contains("ledger")
                .doesNotHaveDuplicates();
        assertThat(admin.sql(
                                "SELECT 1 FROM pg_locks JOIN pg_database d ON d.oid = database WHERE locktype = 'advisory' AND datname = current_database()")
                        .query()
                        .singleColumn())
                .isEmpty();
    }

    @Test
    void sharesASchemaWithAnotherApplication() {
        admin.sql("CREATE TABLE invoices AS SELECT 7 AS id").update();

        try (Database db = Database.open(url)) {
            assertThat(db.schema()).isEqualTo(SchemaStatus.CURRENT);
            assertThat(db.sql("SELECT id FROM contracts").query().singleColumn())
                    .isEmpty();
            assertThat(db.sql("SELECT id FROM invoices").query().singleColumn()).containsExactly(7);
        }
    }

    @Test
    void namesATableOfAnotherApplicationThatIsInTheWay() {
        admin.sql("CREATE TABLE contracts (id INT)").update();

        assertThatThrownBy(() -> Database.open(url)).hasMessageContaining("\"contracts\" already exists");
        try (Database db = Database.openToRead(url)) {
            assertThat(db.schema()).isEqualTo(SchemaStatus.ABSENT);
        }
    }

    @Test
    void losesItsLocksWhenItFreezesInATransaction() {
        try (Database db = Database.open(url, new Database.Timeouts(WAIT_TIMEOUT, Duration.ofMillis(200)))) {
            assertThatThrownBy(() -> db.run(() -> {
                        int session = db.sql("SELECT pg_backend_pid()")
                                .query(Integer.class)
                                .single();
                        await().atMost(WAIT_TIMEOUT).until(() -> !hasSession("pid = " + session));
                    }))
                    .isInstanceOf(NestedRuntimeException.class);
        }
    }

    @Test
    void leavesNoSettingBehindForOtherClients() {
        try (Database writer = Database.open(url);
                Database reader = Database.openToRead(url)) {
            writer.run(writer::ping);
            assertThat(reader.schema()).isEqualTo(SchemaStatus.CURRENT);
            assertThatThrownBy(() ->
                            reader.run(() -> reader.sql("DELETE FROM pauses").update()))
                    .hasMessageContaining("DELETE")
                    .rootCause()
                    .hasMessageContaining("read-only");

            JdbcClient other = JdbcClient.create(new DriverManagerDataSource(url));
            assertThat(IntStream.range(0, 10)
                            .mapToObj(i -> other.sql(
                                            "SELECT current_setting('idle_in_transaction_session_timeout') || ' ' || current_setting('transaction_read_only')")
                                    .query()
                                    .singleValue()))
                    .containsOnly("0 off");
        }
    }

    @Test
    void preparesStatementsOnTheServerOnlyWhenItHasASessionOfItsOwn() {
        try (Database db = Database.open(url)) {
            boolean prepared = db.write(() -> {
                IntStream.range(0, 10).forEach(i -> db.ping());
                return db.sql("SELECT count(*) > 0 FROM pg_prepared_statements")
                        .query(Boolean.class)
                        .single();
            });

            assertThat(prepared).isEqualTo(url.equals(directUrl));
        }
    }

    private boolean hasSession(String condition) {
        return admin.sql(
                        "SELECT count(*) > 0 FROM pg_stat_activity WHERE datname = current_database() AND " + condition)
                .query(Boolean.class)
                .single();
    }
}
