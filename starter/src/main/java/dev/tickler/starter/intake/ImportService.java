package dev.tickler.starter.intake;

import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.store.ContractEditor;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.ContractReviewer;
import dev.tickler.store.IntakeResult;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Stores the events of an import. Among files, the last one imported wins, so importing yesterday's file undoes
 * today's. Against any other source, a row counts only once, at its file's time, so it never undoes a later change.
 */
@Service
class ImportService {
    private final ContractRepository contracts;
    private final ContractEditor editor;
    private final ContractReviewer reviewer;

    ImportService(ContractRepository contracts, ContractEditor editor, ContractReviewer reviewer) {
        this.contracts = contracts;
        this.editor = editor;
        this.reviewer = reviewer;
    }

    List<IntakeResult> admit(List<ContractEvent> events, CatchUpMode catchUpMode) {
        Map<ContractKey, Contract> before =
                contracts.findAll(events.stream().map(ContractEvent::contract).toList()).stream()
                        .collect(toMap(Contract::key, contract -> contract));
        Predicate<ContractEvent> kind = event -> !isRow(event) || isNew(event, before.get(event.contract()));
        Iterator<IntakeResult> first =
                editor.admit(events.stream().filter(kind).toList(), catchUpMode).iterator();
        List<IntakeResult> stored = new ArrayList<>();
        Map<Integer, ContractEvent> restated = new LinkedHashMap<>();
        for (ContractEvent event : events) {
            IntakeResult result = kind.test(event) ? first.next() : IntakeResult.DUPLICATE;
            Contract contract = before.get(event.contract());
            if (contract != null && contract.erased() && !event.cancels()) {
                result = IntakeResult.ERASED;
            } else if (contract != null && isRow(event) && contract.alreadyReflects(event)) {
                result = IntakeResult.DUPLICATE;
            } else if (contract != null && isRow(event) && result != IntakeResult.ACCEPTED) {
                result = IntakeResult.STALE;
                if (contract.eventId().startsWith(ContractEvent.FILE_ROW)) {
                    restated.put(stored.size(), justAfter(contract, event));
                }
            }
            stored.add(result);
        }
        Iterator<IntakeResult> second =
                editor.admit(List.copyOf(restated.values()), catchUpMode).iterator();
        restated.keySet().forEach(index -> stored.set(index, second.next()));
        if (catchUpMode == CatchUpMode.CATCH_UP) {
            reviewer.releaseCatchUps(before.keySet());
        }
        return stored;
    }

    private static boolean isRow(ContractEvent event) {
        return event.eventId().startsWith(ContractEvent.FILE_ROW);
    }

    /**
     * A row that changes nothing is still stored once, so that a repeat is recognised. A cancel of a cancelled contract
     * is not stored, because another source's cancel would then look like a file's.
     */
    private static boolean isNew(ContractEvent event, @Nullable Contract contract) {
        return contract == null
                || !contract.alreadyReflects(event)
                || (!event.cancels() && !contract.eventId().startsWith(event.eventId()));
    }

    /** Dates the event just after the contract's last one, so that it still loses to any newer cancel. */
    private static ContractEvent justAfter(Contract contract, ContractEvent event) {
        Instant at = contract.occurredAt().plusMillis(1);
        return new ContractEvent(
                event.eventId() + "-" + at.toEpochMilli(), event.contract(), at, event.terms(), event.fingerprint());
    }
}
