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

/** Checks every event of a file, and only then hands any on. */
public final class Importer {
    private static final int BATCH_EVENTS = 1000;

    /** Keeps a batch of unusually large events under what the server takes in one request. */
    private static final int BATCH_CHARACTERS = 2_000_000;

    private final EventDrafts drafts;
    private final EventDefaults stamp;
    private final EventSink destination;
    private final Set<String> badContracts = new HashSet<>();
    private int badRows;

    public Importer(EventDrafts drafts, EventDefaults stamp, EventSink destination) {
        this.drafts = drafts;
        this.stamp = stamp;
        this.destination = destination;
    }

    /** Reports each flaw as it is found and holds none, however many there are. Returns the number of bad rows. */
    public int check(Consumer<RowError> report, IntConsumer progress) {
        Map<String, Integer> ownIds = new HashMap<>();
        inBatches(draft -> true, progress, batch -> {
            Iterator<List<FieldError>> problems = destination
                    .check(batch.stream().map(EventDraft::event).toList())
                    .iterator();
            for (EventDraft draft : batch) {
                List<RowError> flaws =
                        draft.flawsWith(Stream.concat(problems.next().stream(), reusedId(draft, ownIds).stream())
                                .toList());
                if (!flaws.isEmpty()) {
                    flaws.forEach(report);
                    badRows +=
                            (int) flaws.stream().map(RowError::line).distinct().count();
                    badContracts.add(draft.contractId());
                }
            }
        });
        return badRows;
    }

    /** Hands on every contract that has no bad row. Half a contract would silently lose recipients. */
    public void deliver(IntConsumer progress) {
        inBatches(draft -> !badContracts.contains(draft.contractId()), progress, destination::take);
    }

    /** The server would find it too, but only after storing the events before it. */
    private static Optional<FieldError> reusedId(EventDraft draft, Map<String, Integer> ownIds) {
        String id = draft.event().path("eventId").asString("");
        if (EventDefaults.made(id)) {
            return Optional.empty();
        }
        int content = draft.event().hashCode();
        return ownIds.computeIfAbsent(id, first -> content) == content
                ? Optional.empty()
                : Optional.of(new FieldError("eventId", "is also the id of another event in this file"));
    }

    /** Makes each batch while the destination is busy with the one before. */
    private void inBatches(Predicate<EventDraft> wanted, IntConsumer progress, Consumer<List<EventDraft>> action) {
        Iterator<EventDraft> all =
                drafts.source().get().map(stamp::on).filter(wanted).iterator();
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
        while (batch.size() < BATCH_EVENTS && characters < BATCH_CHARACTERS && all.hasNext()) {
            batch.add(all.next());
            characters += batch.getLast().event().toString().length();
        }
        return batch;
    }
}
