package dev.tickler.store;

import static dev.tickler.store.Columns.instant;
import static dev.tickler.store.Columns.instantOrNull;
import static dev.tickler.store.Columns.millis;
import static dev.tickler.store.Columns.reasonOrNull;
import static dev.tickler.store.Columns.text;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.DeadLetter;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderPlan;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.ReminderStatus;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** The table of reminders. Changes go through {@link Ledger} and {@link ContractEditor}. */
@Repository
public final class ReminderRepository {
    private final Database db;

    ReminderRepository(Database db) {
        this.db = db;
    }

    public Optional<Reminder> find(ReminderId id) {
        return db.sql("SELECT * FROM reminders WHERE id = ?")
                .param(id.value())
                .query(ReminderRepository::read)
                .optional();
    }

    public List<Reminder> of(ContractKey contract) {
        return db.sql("SELECT * FROM reminders WHERE contract = ? ORDER BY due_at, channel, address, step")
                .param(contract.toString())
                .query(ReminderRepository::read)
                .list();
    }

    public ReminderQuery matching(ReminderQuery.Filter filter) {
        return new ReminderQuery(db, filter);
    }

    List<Reminder> ofRenewals(Collection<RenewalKey> renewals) {
        return renewals.isEmpty()
                ? List.of()
                : db.sql("SELECT * FROM reminders WHERE " + RenewalKey.isAmong(db)
                                + " ORDER BY due_at, channel, address, step")
                        .params(RenewalKey.parameters(db, renewals))
                        .query(ReminderRepository::read)
                        .list();
    }

    List<Reminder> beingSentFor(Collection<ContractKey> contracts) {
        return contracts.isEmpty()
                ? List.of()
                : db.sql("SELECT * FROM reminders WHERE state = 'sending' AND " + db.isAmong("contract"))
                        .param(db.list(contracts.stream()))
                        .query(ReminderRepository::read)
                        .list();
    }

    /** A page of the tenant's contracts that have at least one attempt, in the order of their keys. */
    public List<ContractKey> contractsAttempted(String tenantId, @Nullable ContractKey after, int limit) {
        return db.sql("""
                SELECT DISTINCT contract FROM reminders WHERE contract > ? AND tenant_id = ? AND attempts <> '[]'
                ORDER BY contract LIMIT ?""")
                .params(Objects.toString(after, ""), tenantId, limit)
                .query((row, n) -> ContractKey.parse(row.getString(1)))
                .list();
    }

    /** The contracts' reminders that have at least one attempt. */
    public List<Reminder> attemptedFor(Collection<ContractKey> contracts) {
        return db.sql("SELECT * FROM reminders WHERE " + db.isAmong("contract")
                        + " AND attempts <> '[]' ORDER BY contract, due_at, channel, address, step")
                .param(db.list(contracts.stream()))
                .query(ReminderRepository::read)
                .list();
    }

    /** The reminders to an address, in any tenant, that have at least one attempt. */
    public List<Reminder> attemptedTo(String address) {
        return db.sql("SELECT * FROM reminders WHERE address = ? AND attempts <> '[]'")
                .param(address)
                .query(ReminderRepository::read)
                .list();
    }

    /** These reminders, and the others with the same contract and address that have at least one attempt. */
    List<Reminder> withAttemptedSiblings(Collection<ReminderId> ids) {
        return db.sql("""
                SELECT other.* FROM reminders own
                JOIN reminders other ON other.address = own.address AND other.contract = own.contract
                WHERE (other.id = own.id OR other.attempts <> '[]') AND\s""" + db.isAmong("own.id"))
                .param(db.list(ids.stream()))
                .query(ReminderRepository::read)
                .list();
    }

    public ReminderCounts counts() {
        return new ReminderCounts(db);
    }

    void save(Collection<ReminderChange> changes) {
        counts().record(changes);
        db.batch(
                """
                INSERT INTO reminders (
                    event_id, deadline, time_zone, step_at, due_at, superseded_at, withdrawn,
                    state, reason, next_at, attempts, failure_reason, failed_at, id,
                    tenant_id, contract, renewal_date, step, channel, address, repeat)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                changes.stream()
                        .filter(change -> change.before() == null)
                        .map(ReminderChange::after)
                        .toList(),
                ReminderRepository::allColumns);
        db.batch(
                """
                UPDATE reminders SET
                    event_id = ?, deadline = ?, time_zone = ?, step_at = ?, due_at = ?, superseded_at = ?, withdrawn = ?,
                    state = ?, reason = ?, next_at = ?, attempts = ?, failure_reason = ?, failed_at = ?
                WHERE id = ?""",
                changes.stream()
                        .filter(change -> change.before() != null)
                        .map(ReminderChange::after)
                        .toList(),
                ReminderRepository::mutableColumns);
        db.batch(
                "UPDATE reminders SET address = ? WHERE id = ?",
                changes.stream()
                        .filter(ReminderChange::erasedOrRestoredAddress)
                        .map(ReminderChange::after)
                        .toList(),
                reminder -> List.of(reminder.key().address(), reminder.id().value()));
    }

    private static List<@Nullable Object> allColumns(Reminder reminder) {
        ReminderKey key = reminder.key();
        List<@Nullable Object> columns = new ArrayList<>(mutableColumns(reminder));
        Stream.of(
                        key.contract().tenantId(),
                        key.contract(),
                        key.renewalDate(),
                        key.step(),
                        key.channel(),
                        key.address())
                .forEach(value -> columns.add(value.toString()));
        columns.add(key.repeat());
        return columns;
    }

    private static List<@Nullable Object> mutableColumns(Reminder reminder) {
        ReminderPlan plan = reminder.plan();
        DeadLetter deadLetter = reminder.deadLetter();
        return Arrays.<@Nullable Object>asList(
                plan.eventId(),
                text(plan.renewal().deadline()),
                text(plan.renewal().zone()),
                millis(plan.stepAt()),
                millis(plan.dueAt()),
                millis(plan.supersededAt()),
                text(plan.withdrawn()),
                text(reminder.state()),
                text(reminder.status().reason()),
                millis(reminder.status().nextAt()),
                StoredAttempt.toJson(reminder.attempts()),
                deadLetter == null ? null : text(deadLetter.reason()),
                deadLetter == null ? null : millis(deadLetter.failedAt()),
                reminder.id().value());
    }

    static Reminder read(ResultSet row, int number) throws SQLException {
        Renewal renewal = Columns.renewal(row);
        ReminderKey key = new ReminderKey(
                ContractKey.parse(row.getString("contract")),
                renewal.date(),
                row.getString("step"),
                row.getInt("repeat"),
                EnumCodes.parse(Channel.class, row.getString("channel")),
                row.getString("address"));
        ReminderPlan plan = new ReminderPlan(
                row.getString("event_id"),
                renewal,
                instant(row, "step_at"),
                instant(row, "due_at"),
                instantOrNull(row, "superseded_at"),
                reasonOrNull(row, "withdrawn"));
        Reason failure = reasonOrNull(row, "failure_reason");
        return new Reminder(
                new ReminderId(row.getString("id")),
                key,
                plan,
                new ReminderStatus(
                        EnumCodes.parse(ReminderState.class, row.getString("state")),
                        reasonOrNull(row, "reason"),
                        instantOrNull(row, "next_at")),
                StoredAttempt.fromJson(row.getString("attempts"), renewal.deadline()),
                failure == null ? null : new DeadLetter(failure, instant(row, "failed_at")));
    }
}
