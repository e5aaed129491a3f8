package dev.tickler.store;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;

/** One renewal of one contract. It selects rows from the tables of both reminders and renewals. */
record RenewalKey(ContractKey contract, LocalDate date) {
    static RenewalKey of(Reminder reminder) {
        return new RenewalKey(reminder.key().contract(), reminder.key().renewalDate());
    }

    static RenewalKey read(ResultSet row, int number) throws SQLException {
        return new RenewalKey(
                ContractKey.parse(row.getString("contract")), LocalDate.parse(row.getString("renewal_date")));
    }

    /** An SQL condition that takes {@link #parameters}. */
    static String isAmong(Database db) {
        return db.isAmong("contract") + " AND " + db.isAmongUnindexed("renewal_date || contract");
    }

    static List<Object> parameters(Database db, Collection<RenewalKey> keys) {
        return List.of(db.list(keys.stream().map(RenewalKey::contract).distinct()), db.list(keys.stream()));
    }

    @Override
    public String toString() {
        return date.toString() + contract;
    }
}
