package dev.tickler.intake.imports;

import dev.tickler.intake.fields.Problem;
import dev.tickler.intake.imports.draft.Draft;
import dev.tickler.intake.imports.draft.Drafts;
import dev.tickler.intake.imports.draft.Flaw;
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
public final class Import {
    private static final int BATCH_EVENTS = 1000;

    /** Keeps a batch of unusually large events under what the server takes in one request. */
    private static final int BATCH_CHARACTERS = 2_000_000;

    private final Drafts drafts;
    private final Stamp stamp;
    private final Destination destination;
    private final Set<String> badContracts = new HashSet<>();
    private int badRows;

    public Import(Drafts drafts, Stamp stamp, Destination destination) {
        this.drafts = drafts;
        this.stamp = stamp;
        this.destination = destination;
    }

    /** Reports each flaw as it is found and holds none, however many there are. Returns the number of bad rows. */
    public int check(Consumer<Flaw> report, IntConsumer progress) {
        Map<String, Integer> ownIds = new HashMap<>();
        inBatches(draft -> true, progress, batch -> {
            Iterator<List<Problem>> problems =
                    destination.check(batch.stream().map(Draft::event).toList()).iterator();
            for (Draft draft : batch) {
                List<Flaw> flaws =
                        draft.flawsWith(Stream.concat(problems.next().stream(), reusedId(draft, ownIds).stream())
                                .toList());
                if (!flaws.isEmpty()) {
                    flaws.forEach(report);
                    badRows += (int) flaws.stream().map(Flaw::line).distinct().count();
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
    private static Optional<Problem> reusedId(Draft draft, Map<String, Integer> ownIds) {
        String id = draft.event().path("eventId").asString("");
        if (Stamp.made(id)) {
            return Optional.empty();
        }
        int content = draft.event().hashCode();
        return ownIds.computeIfAbsent(id, first -> content) == content
                ? Optional.empty()
                : Optional.of(new Problem("eventId", "is also the id of another event in this file"));
    }

    /** Makes each batch while the destination is busy with the one before. */
    private void inBatches(Predicate<Draft> wanted, IntConsumer progress, Consumer<List<Draft>> action) {
        Iterator<Draft> all =
                drafts.source().get().map(stamp::on).filter(wanted).iterator();
        int done = 0;
        for (List<Draft> batch = nextBatch(all); !batch.isEmpty(); ) {
            CompletableFuture<List<Draft>> next = CompletableFuture.supplyAsync(() -> nextBatch(all));
            action.accept(batch);
            done += batch.size();
            progress.accept(done);
            batch = next.join();
        }
    }

    private static List<Draft> nextBatch(Iterator<Draft> all) {
        List<Draft> batch = new ArrayList<>();
        int characters = 0;
        while (batch.size() < BATCH_EVENTS && characters < BATCH_CHARACTERS && all.hasNext()) {
            batch.add(all.next());
            characters += batch.getLast().event().toString().length();
        }
        return batch;
    }
}
