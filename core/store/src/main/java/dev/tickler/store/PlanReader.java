package dev.tickler.store;

import static java.util.stream.Collectors.groupingBy;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.stereotype.Component;

/**
 * Loads the reminders and renewals of contracts. Planning gets only the renewals that can still matter, each with all its
 * reminders, so that a long history does not slow it down. It leaves the rows that it does not get as they are.
 */
@Component
final class PlanReader {
    private final Database db;
    private final ReminderRepository reminders;
    private final RenewalRepository renewals;
    private final InstantSource clock;

    PlanReader(Database db, ReminderRepository reminders, RenewalRepository renewals, InstantSource clock) {
        this.db = db;
        this.reminders = reminders;
        this.renewals = renewals;
        this.clock = clock;
    }

    ContractWithReminders withHistory(Contract contract) {
        return new ContractWithReminders(contract, reminders.of(contract.key()), renewals.of(List.of(contract.key())));
    }

    /**
     * Returns the edits, in order, with what planning them needs.
     *
     * @param changed the renewals whose reminders have just changed, which are loaded however old they are
     */
    List<ContractChange> forPlanning(List<ContractEdit> edits, Set<RenewalKey> changed) {
        Set<RenewalKey> needed = renewalsNeededBy(
                edits.stream().filter(edit -> edit.before() != null).toList(), changed);
        Map<ContractKey, List<Reminder>> theirReminders = reminders.ofRenewals(needed).stream()
                .collect(groupingBy(reminder -> reminder.key().contract()));
        Map<ContractKey, List<RenewalStatus>> theirRenewals =
                renewals.findAll(needed).stream().collect(groupingBy(RenewalStatus::contract));
        return edits.stream()
                .map(edit -> edit.before() == null
                        ? ContractChange.added(edit.after())
                        : ContractChange.edited(
                                new ContractWithReminders(
                                        edit.before(),
                                        theirReminders.getOrDefault(edit.after().key(), List.of()),
                                        theirRenewals.getOrDefault(edit.after().key(), List.of())),
                                edit.after()))
                .toList();
    }

    private Set<RenewalKey> renewalsNeededBy(List<ContractEdit> edits, Set<RenewalKey> changed) {
        Instant now = clock.instant();
        Set<ContractKey> contracts = new HashSet<>();
        Set<ContractKey> withHistory = new HashSet<>();
        Set<RenewalKey> needed = new HashSet<>();
        for (ContractEdit edit : edits) {
            ContractKey contract = edit.after().key();
            (edit.affectsHistory() ? withHistory : contracts).add(contract);
            edit.comingDates(now).forEach(date -> needed.add(new RenewalKey(contract, date)));
        }
        changed.stream().filter(key -> contracts.contains(key.contract())).forEach(needed::add);
        needed.addAll(openRenewalsOf(contracts, now));
        needed.addAll(allRenewalsOf(withHistory));
        return needed;
    }

    /**
     * A renewal is open until its date has passed and its coverage is final, and while it has a pending reminder or a dead
     * letter. A date that has moved stays open while a message about it names a deadline that is ahead in some time zone,
     * because its recipient may be owed a correction.
     */
    private List<RenewalKey> openRenewalsOf(Set<ContractKey> contracts, Instant now) {
        if (contracts.isEmpty()) {
            return List.of();
        }
        Object keys = db.list(contracts.stream());
        return db.sql("""
                SELECT contract, renewal_date FROM renewals WHERE %1$s AND (passes_at > ? OR review_at IS NOT NULL)
                UNION
                SELECT contract, renewal_date FROM reminders
                WHERE %1$s AND (next_at IS NOT NULL OR state = 'dead-lettered' OR (attempts <> '[]' AND deadline >= ?))""".formatted(db.isAmong("contract")))
                .params(
                        keys,
                        now.toEpochMilli(),
                        keys,
                        LocalDate.ofInstant(now, ZoneOffset.MIN).toString())
                .query(RenewalKey::read)
                .list();
    }

    private List<RenewalKey> allRenewalsOf(Set<ContractKey> contracts) {
        if (contracts.isEmpty()) {
            return List.of();
        }
        Object keys = db.list(contracts.stream());
        return db.sql("""
                SELECT contract, renewal_date FROM renewals WHERE %1$s
                UNION
                SELECT contract, renewal_date FROM reminders WHERE %1$s""".formatted(db.isAmong("contract")))
                .params(keys, keys)
                .query(RenewalKey::read)
                .list();
    }
}
