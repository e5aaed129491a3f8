package dev.tickler.intake.imports;

import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.imports.draft.EventDraft;
import dev.tickler.intake.imports.draft.EventDrafts;
import dev.tickler.intake.imports.draft.RowError;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Validates every event of a file before it sends any of them to the sink. */
public final class Importer {
    private static final int MAX_BATCH_EVENTS = 1000;

    /** Keeps a batch of unusually large events under what the server takes in one request. */
    private static final int MAX_BATCH_CHARACTERS = 2_000_000;

    private final EventDrafts drafts;
    private final EventDefaults defaults;
    private final EventSink sink;
    private final Set<String> badContracts = new HashSet<>();
    private int badRows;

    public Importer(EventDrafts drafts, EventDefaults defaults, EventSink sink) {
        this.drafts = drafts;
        this.defaults = defaults;
        this.sink = sink;
    }

    /** Reports each error as it is found, so that errors use no memory. Returns the number of bad rows. */
    public int check(Consumer<RowError> report, IntConsumer progress) {
        Map<String, Integer> hashesByUserId = new HashMap<>();
        inBatches(draft -> true, progress, batch -> {
            Iterator<List<FieldError>> problems =
                    sink.check(batch.stream().map(EventDraft::event).toList()).iterator();
            for (EventDraft draft : batch) {
                List<RowError> errors = draft.errorsWith(
                        Stream.concat(problems.next().stream(), reusedId(draft, hashesByUserId).stream())
                                .toList());
                if (!errors.isEmpty()) {
                    errors.forEach(report);
                    badRows +=
                            (int) errors.stream().map(RowError::line).distinct().count();
                    badContracts.add(draft.contractId());
                }
            }
        });
        return badRows;
    }

    /** Sends every contract that has no bad row. Sending part of a contract would silently lose recipients. */
    public void deliver(IntConsumer progress) {
        inBatches(draft -> !badContracts.contains(draft.contractId()), progress, sink::accept);
    }

    /** Finds an event id that is used twice. The server would too, but only after storing the earlier events. */
    private static Optional<FieldError> reusedId(EventDraft draft, Map<String, Integer> hashesByUserId) {
        String id = draft.event().path("eventId").asString("");
        if (EventDefaults.isGenerated(id)) {
            return Optional.empty();
        }
        int content = draft.event().hashCode();
        return hashesByUserId.computeIfAbsent(id, first -> content) == content
                ? Optional.empty()
                : Optional.of(new FieldError("eventId", "is also the id of another event in this file"));
    }

    /** Builds each batch while the sink is busy with the previous one. */
    private void inBatches(Predicate<EventDraft> wanted, IntConsumer progress, Consumer<List<EventDraft>> action) {
        Iterator<EventDraft> all =
                drafts.source().get().map(defaults::applyTo).filter(wanted).iterator();
        int done = 0;
        for (List<EventDraft> batch = nextBatch(all); !batch.isEmpty(); ) {
            CompletableFuture<List<EventDraft>> next = CompletableFuture.supplyAsync(() -> nextBatch(all));
            action.accept(batch);
            done += batch.size();
            progress.accept(done);
            batch = next.join();
        }
    }

    private static List<EventDraft> nextBatch(Iterator<EventDraft> all) {
        List<EventDraft> batch = new ArrayList<>();
        int characters = 0;
        while (batch.size() < MAX_BATCH_EVENTS && characters < MAX_BATCH_CHARACTERS && all.hasNext()) {
            batch.add(all.next());
            characters += batch.getLast().event().toString().length();
        }
        return batch;
    }
}
