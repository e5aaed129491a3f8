package dev.tickler.store;

import org.springframework.stereotype.Repository;

/** The addresses at which a tenant's messages have ever failed to arrive, even if the bounce has since been lifted. */
@Repository
public final class BouncedAddressQuery {
    private final Database db;

    BouncedAddressQuery(Database db) {
        this.db = db;
    }

    public boolean contains(String tenantId, String address) {
        return !db.sql("""
                SELECT id FROM reminders
                WHERE address = ? AND tenant_id = ? AND (reason = 'address-bounced' OR failure_reason = 'undeliverable')
                LIMIT 1""").params(address, tenantId).query().singleColumn().isEmpty();
    }
}
