package dev.tickler.bench.baseline;

import com.zaxxer.hikari.HikariDataSource;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.platform.config.Settings;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Gives a baseline the same database work as Tickler: one statement claims a reminder, one records the outcome. */
public final class SimpleLedger implements AutoCloseable {
    /** Retries have no limit and no backoff. That is hard on the provider, but it finds the end of an outage soonest. */
    public static final Duration RETRY_DELAY = Duration.ofSeconds(1);

    enum Result {
        SENT("accepted"),
        RETRY("scheduled"),
        FAILED("failed");

        private final String state;

        Result(String state) {
            this.state = state;
        }
    }

    private final HikariDataSource pool = new HikariDataSource();
    private final JdbcTemplate jdbc = new JdbcTemplate(pool);

    public SimpleLedger(Settings settings) {
        pool.setJdbcUrl(settings.text("TICKLER_DB_URL").orElseThrow() + "&reWriteBatchedInserts=true");
        pool.setMaximumPoolSize(20);
    }

    public void create() {
        jdbc.execute("""
                CREATE TABLE ledger (id TEXT PRIMARY KEY, job TEXT NOT NULL, due_at BIGINT NOT NULL, state TEXT NOT NULL, answer TEXT);
                CREATE TABLE timers (id TEXT PRIMARY KEY, due_at BIGINT NOT NULL);
                CREATE INDEX ON timers (due_at)""");
    }

    public void add(List<ScheduledReminder> reminders) {
        jdbc.batchUpdate(
                "INSERT INTO ledger (id, job, due_at, state) VALUES (?, ?, ?, 'scheduled')",
                reminders.stream()
                        .map(reminder -> new Object[] {
                            reminder.contractId(),
                            BaselineSender.format(reminder),
                            reminder.dueAt().toEpochMilli()
                        })
                        .toList());
    }

    Result claimAndSend(String id, BaselineSender sender) {
        List<String> claimed = jdbc.query(
                "UPDATE ledger SET state = 'sending' WHERE id = ? AND state = 'scheduled' RETURNING job",
                (row, n) -> row.getString(1),
                id);
        if (claimed.isEmpty()) {
            return Result.SENT;
        }
        Outcome outcome = sender.send(BaselineSender.parse(claimed.getFirst()));
        Result result = switch (outcome) {
            case Outcome.Accepted accepted -> Result.SENT;
            case Outcome.NotSent notSent -> Result.RETRY;
            default -> Result.FAILED;
        };
        jdbc.update("UPDATE ledger SET state = ?, answer = ? WHERE id = ?", result.state, outcome.answer(), id);
        return result;
    }

    public JdbcTemplate jdbc() {
        return jdbc;
    }

    DataSource dataSource() {
        return pool;
    }

    @Override
    public void close() {
        pool.close();
    }
}
