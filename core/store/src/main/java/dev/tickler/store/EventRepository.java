package dev.tickler.store;

import dev.tickler.domain.contract.ContractEvent;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Repository;

/** The ids of all received events. They are kept permanently, so that even a very late repeat is recognised. */
@Repository
final class EventRepository {
    /** An event id is the tenant's own, so two tenants may use the same one. */
    record Id(String tenantId, String eventId) {
        static Id of(ContractEvent event) {
            return new Id(event.contract().tenantId(), event.eventId());
        }
    }

    private final Database db;

    EventRepository(Database db) {
        this.db = db;
    }

    Map<Id, String> fingerprintsOf(List<ContractEvent> events) {
        Map<Id, String> known = new HashMap<>();
        db.sql("SELECT tenant_id, event_id, fingerprint FROM events WHERE " + db.isAmong("event_id"))
                .param(db.list(events.stream().map(ContractEvent::eventId)))
                .query((RowCallbackHandler)
                        row -> known.put(new Id(row.getString(1), row.getString(2)), row.getString(3)));
        return known;
    }

    void insert(List<ContractEvent> events, Instant now) {
        db.batch(
                "INSERT INTO events (tenant_id, event_id, fingerprint, received_at) VALUES (?, ?, ?, ?)",
                events,
                event ->
                        List.of(event.contract().tenantId(), event.eventId(), event.fingerprint(), now.toEpochMilli()));
    }
}
