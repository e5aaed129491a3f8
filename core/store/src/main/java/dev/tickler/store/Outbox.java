package dev.tickler.store;

import static dev.tickler.store.Columns.parsedOrNull;
import static dev.tickler.store.Columns.text;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.ReminderId;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** What Temporal has yet to be told. Rows are written with the change that they announce, so none can be lost. */
@Repository
public final class Outbox {
    public record Entry(long id, OutboxMessage outboxMessage, Instant createdAt) {}

    private final Database db;
    private final InstantSource clock;

    Outbox(Database db, InstantSource clock) {
        this.db = db;
        this.clock = clock;
    }

    public void add(List<OutboxMessage> outboxMessages) {
        if (outboxMessages.isEmpty()) {
            return;
        }
        db.run(() -> db.batch(
                """
                INSERT INTO outbox (kind, contract, reminder_id, deadline, reason, needed_at, created_at)
                VALUES (?, ?, ?, ?, ?, ?, ?)""",
                outboxMessages,
                outboxMessage -> Arrays.<@Nullable Object>asList(
                        EnumCodes.of(outboxMessage.kind()),
                        text(outboxMessage.contract()),
                        text(outboxMessage.reminder()),
                        text(outboxMessage.deadline()),
                        text(outboxMessage.reason()),
                        outboxMessage.neededAt().toEpochMilli(),
                        clock.millis())));
    }

    /** Takes the most urgent of those needed by a certain time. Any not removed in time are given out again. */
    public List<Entry> lease(Instant neededBy, int limit, Duration time) {
        Map<String, Object> params = Map.of(
                "neededBy", neededBy.toEpochMilli(), "now", clock.millis(), "limit", limit, "time", time.toMillis());
        String available =
                "SELECT id FROM outbox WHERE needed_at <= :neededBy AND leased_until <= :now ORDER BY needed_at LIMIT :limit";
        if (db.sql(available).params(params).query().singleColumn().isEmpty()) {
            return List.of();
        }
        return db.write(() -> db.sql("UPDATE outbox SET leased_until = :now + :time WHERE id IN (" + available
                        + db.skippingLocked() + ") RETURNING *")
                .params(params)
                .query(Outbox::read)
                .list());
    }

    public void remove(List<Entry> entries) {
        db.run(() -> db.batch("DELETE FROM outbox WHERE id = ?", entries, entry -> List.of(entry.id())));
    }

    public void release(List<Entry> entries, Duration after) {
        long at = clock.millis() + after.toMillis();
        db.run(() ->
                db.batch("UPDATE outbox SET leased_until = ? WHERE id = ?", entries, entry -> List.of(at, entry.id())));
    }

    /** Which of these contracts have a message waiting. */
    public Set<ContractKey> contractsAmong(Stream<ContractKey> contracts) {
        return db.sql("SELECT contract FROM outbox WHERE " + db.isAmong("contract"))
                .param(db.list(contracts))
                .query((row, n) -> ContractKey.parse(row.getString(1)))
                .set();
    }

    public Backlog backlog() {
        return Backlog.in(db, "outbox", "created_at", new WhereClause("TRUE"));
    }

    private static Entry read(ResultSet row, int number) throws SQLException {
        OutboxMessage outboxMessage = new OutboxMessage(
                EnumCodes.parse(OutboxMessage.Kind.class, row.getString("kind")),
                ContractKey.parse(row.getString("contract")),
                parsedOrNull(row, "reminder_id", ReminderId::new),
                parsedOrNull(row, "deadline", LocalDate::parse),
                Columns.reasonOrNull(row, "reason"),
                Columns.instant(row, "needed_at"));
        return new Entry(row.getLong("id"), outboxMessage, Columns.instant(row, "created_at"));
    }
}
