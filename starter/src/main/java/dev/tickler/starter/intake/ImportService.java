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
 * Admits the events of an import. Among files the last one imported wins, so that importing yesterday's file undoes
 * today's. Against any other source a row counts only once, at its file's time, so that it never undoes what came since.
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
        Predicate<ContractEvent> kind = event -> !isRow(event) || isNews(event, before.get(event.contract()));
        Iterator<IntakeResult> first =
                editor.admit(events.stream().filter(kind).toList(), catchUpMode).iterator();
        List<IntakeResult> admissions = new ArrayList<>();
        Map<Integer, ContractEvent> restated = new LinkedHashMap<>();
        for (ContractEvent event : events) {
            IntakeResult admission = kind.test(event) ? first.next() : IntakeResult.DUPLICATE;
            Contract contract = before.get(event.contract());
            if (contract != null && contract.erased() && !event.cancels()) {
                admission = IntakeResult.ERASED;
            } else if (contract != null && isRow(event) && contract.isAsToldBy(event)) {
                admission = IntakeResult.DUPLICATE;
            } else if (contract != null && isRow(event) && admission != IntakeResult.ACCEPTED) {
                admission = IntakeResult.STALE;
                if (contract.eventId().startsWith(ContractEvent.FILE_ROW)) {
                    restated.put(admissions.size(), justAfter(contract, event));
                }
            }
            admissions.add(admission);
        }
        Iterator<IntakeResult> second =
                editor.admit(List.copyOf(restated.values()), catchUpMode).iterator();
        restated.keySet().forEach(index -> admissions.set(index, second.next()));
        if (catchUpMode == CatchUpMode.CATCH_UP) {
            reviewer.releaseCatchUps(before.keySet());
        }
        return admissions;
    }

    private static boolean isRow(ContractEvent event) {
        return event.eventId().startsWith(ContractEvent.FILE_ROW);
    }

    /**
     * A row that changes nothing is still admitted once, so that it is known when it comes again. A cancel of what is
     * cancelled is not, since it would pass another source's cancel off as a file's.
     */
    private static boolean isNews(ContractEvent event, @Nullable Contract contract) {
        return contract == null
                || !contract.isAsToldBy(event)
                || (!event.cancels() && !contract.eventId().startsWith(event.eventId()));
    }

    /** Only just after, so that it loses to a cancel that has arrived since the contract was read. */
    private static ContractEvent justAfter(Contract contract, ContractEvent event) {
        Instant at = contract.occurredAt().plusMillis(1);
        return new ContractEvent(
                event.eventId() + "-" + at.toEpochMilli(), event.contract(), at, event.terms(), event.fingerprint());
    }
}
