package dev.tickler.store;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.util.function.SingletonSupplier;

/**
 * Decides who may call a provider. A rule is applied to a reminder while its row is locked, and the caller hears the
 * result only once it is committed, so of any number of workers that claim one reminder exactly one succeeds.
 */
public final class Ledger {
    private record Request(ReminderId id, BiFunction<Reminder, Supplier<Barriers>, Reminder> rule) {}

    private final Database db;
    private final Reminders reminders;
    private final Suppressions suppressions;
    private final Pauses pauses;
    private final Consequences consequences;
    private final GroupCommit<Request, Optional<Change>> commits = new GroupCommit<>("ledger", 500, this::apply);

    /**
     * A provider's line stands idle until its claim is through, so claims queue behind nothing else. Their groups are
     * small, so that some lines call while others claim. In large groups they would all wait together.
     */
    private final GroupCommit<Request, Optional<Change>> claims = new GroupCommit<>("claims", 20, this::apply);

    Ledger(Database db, Reminders reminders, Suppressions suppressions, Pauses pauses, Consequences consequences) {
        this.db = db;
        this.reminders = reminders;
        this.suppressions = suppressions;
        this.pauses = pauses;
        this.consequences = consequences;
    }

    /** Empty if there is no such reminder. */
    public Optional<Change> update(ReminderId id, UnaryOperator<Reminder> rule) {
        return commits.submit(List.of(new Request(id, (reminder, barriers) -> rule.apply(reminder))))
                .getFirst();
    }

    /** As {@link #update}, but within the caller's transaction, for a change that must commit with another. */
    public Optional<Change> updateHere(ReminderId id, UnaryOperator<Reminder> rule) {
        return apply(List.of(new Request(id, (reminder, barriers) -> rule.apply(reminder))))
                .getFirst();
    }

    /** Applies each item's rule to its reminder, in order and in few transactions. */
    public <T> List<Optional<Change>> updateAll(
            List<T> items, Function<T, ReminderId> id, BiFunction<T, Reminder, Reminder> rule) {
        return commits.submit(items.stream()
                .map(item -> new Request(id.apply(item), (reminder, barriers) -> rule.apply(item, reminder)))
                .toList());
    }

    /** As {@link #update}, for a rule that must heed pauses and opt-outs. */
    public Optional<Change> claim(ReminderId id, BiFunction<Reminder, Barriers, Reminder> rule) {
        return claims.submit(List.of(new Request(id, (reminder, barriers) -> rule.apply(reminder, barriers.get()))))
                .getFirst();
    }

    private List<Optional<Change>> apply(List<Request> requests) {
        return db.write(() -> {
            List<Reminder> locked =
                    reminders.lock(requests.stream().map(Request::id).collect(toSet()));
            Supplier<Set<String>> paused =
                    SingletonSupplier.of(() -> pauses.all().keySet());
            Supplier<Suppressions.Snapshot> suppressed = SingletonSupplier.of(() -> suppressions.concerning(locked));
            Map<ReminderId, Reminder> current = new HashMap<>();
            locked.forEach(reminder -> current.put(reminder.id(), reminder));

            List<Optional<Change>> results = new ArrayList<>();
            for (Request request : requests) {
                results.add(Optional.ofNullable(current.get(request.id())).map(before -> {
                    Reminder after = request.rule()
                            .apply(
                                    before,
                                    () -> new Barriers(
                                            Pauses.cover(paused.get(), before),
                                            suppressed.get().reasonFor(before)));
                    current.put(after.id(), after);
                    return new Change(before, after);
                }));
            }

            reminders.save(locked.stream()
                    .map(before -> new Change(before, requireNonNull(current.get(before.id()))))
                    .filter(Change::happened)
                    .toList());
            List<Change> steps = results.stream()
                    .flatMap(Optional::stream)
                    .filter(Change::happened)
                    .toList();
            consequences.follow(steps);
            consequences.wakeRenewals(steps);
            return results;
        });
    }

    void close() {
        claims.close();
        commits.close();
    }
}
