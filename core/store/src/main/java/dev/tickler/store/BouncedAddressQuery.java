package dev.tickler.store;

import dev.tickler.domain.reminder.ReminderKey;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.springframework.stereotype.Repository;

/** The addresses at which a tenant's messages have ever failed to arrive, even if the bounce has since been lifted. */
@Repository
public final class BouncedAddressQuery {
    private final Database db;

    BouncedAddressQuery(Database db) {
        this.db = db;
    }

    /** Reads once for all these reminders, and returns a test of whether one's address has bounced. */
    public Predicate<ReminderKey> among(List<ReminderKey> reminders) {
        Set<List<String>> bounced = db.sql("SELECT tenant_id, address FROM reminders WHERE " + db.isAmong("address")
                        + " AND (reason = 'address-bounced' OR failure_reason = 'undeliverable')")
                .param(db.list(reminders.stream().map(ReminderKey::address)))
                .query((row, n) -> List.of(row.getString(1), row.getString(2)))
                .set();
        return key -> bounced.contains(List.of(key.contract().tenantId(), key.address()));
    }
}
