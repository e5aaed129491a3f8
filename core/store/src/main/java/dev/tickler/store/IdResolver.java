package dev.tickler.store;

import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.NormalForm;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.stereotype.Component;

/**
 * Turns an id as somebody wrote it into the id that is stored. That is its {@link NormalForm}, except for contracts and
 * events that release 0.1.0 stored under another spelling.
 */
@Component
public final class IdResolver {
    private final Database db;

    IdResolver(Database db) {
        this.db = db;
    }

    /** The events keep their fingerprints, so a repeat is still recognised. */
    public List<ContractEvent> resolve(List<ContractEvent> events) {
        UnaryOperator<ContractKey> storedKey = storedKeys(events.stream().map(ContractEvent::contract));
        Set<EventRepository.Id> storedAsWritten = new EventRepository(db)
                .fingerprintsOf(events.stream()
                        .filter(event -> !NormalForm.id(event.eventId()).equals(event.eventId()))
                        .toList())
                .keySet();
        return events.stream()
                .map(event -> new ContractEvent(
                        storedAsWritten.contains(EventRepository.Id.of(event))
                                ? event.eventId()
                                : NormalForm.id(event.eventId()),
                        storedKey.apply(event.contract()),
                        event.occurredAt(),
                        event.terms(),
                        event.fingerprint()))
                .toList();
    }

    public ContractKey resolve(ContractKey key) {
        return storedKeys(Stream.of(key)).apply(key);
    }

    /** For a filter, whose tenant can be {@code *} and whose contract id can be absent. */
    @Nullable
    String resolveFilter(String tenantId, @Nullable String contractId) {
        return contractId == null
                ? null
                : resolve(new ContractKey(tenantId, contractId)).contractId();
    }

    private UnaryOperator<ContractKey> storedKeys(Stream<ContractKey> keys) {
        Map<ContractKey, String> aliases = new HashMap<>();
        db.sql("SELECT tenant_id, alias, contract_id FROM contract_aliases WHERE " + db.isAmong("alias"))
                .param(db.list(keys.map(ContractKey::contractId)
                        .flatMap(id -> Stream.of(id, NormalForm.id(id)))
                        .distinct()))
                .query((RowCallbackHandler) row -> {
                    aliases.put(new ContractKey(row.getString(1), row.getString(2)), row.getString(3));
                    aliases.put(new ContractKey(ContractKey.EVERY_TENANT, row.getString(2)), row.getString(3));
                });
        return key -> {
            String normal = NormalForm.id(key.contractId());
            String unlessExact = aliases.getOrDefault(new ContractKey(key.tenantId(), normal), normal);
            return new ContractKey(key.tenantId(), aliases.getOrDefault(key, unlessExact));
        };
    }
}
