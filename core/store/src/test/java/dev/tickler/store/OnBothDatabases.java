package dev.tickler.store;

import static dev.tickler.domain.Sample.at;
import static dev.tickler.domain.Sample.contract;

import dev.tickler.domain.Sample;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.domain.reminder.Settling;
import dev.tickler.domain.reminder.Wording;
import dev.tickler.sandbox.LocalPostgres;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives each test an empty store, on SQLite and then on PostgreSQL, with a clock that it can set. */
@ParameterizedClass
@ValueSource(strings = {"sqlite", "postgresql"})
abstract class OnBothDatabases {
    static final Instant DUE = at("2027-05-31T14:00Z");
    static final Duration LEASE = Duration.ofSeconds(20);
    private static final Sending SENDING = new Sending(Duration.ofSeconds(10), new Settling(Duration.ofMinutes(5)));

    @Parameter
    String kind;

    final Sample sample = contract().emailOnly();
    volatile Instant now = at("2027-03-01T12:00Z");
    String url;
    Database db;

    @AutoClose
    Store store;

    @BeforeEach
    void open(@TempDir Path folder) {
        url = kind.equals("sqlite")
                ? "jdbc:sqlite:" + folder.resolve("test.db")
                : LocalPostgres.shared().newDatabase();
        db = Database.open(url);
        store = new Store(db, () -> now);
    }

    List<Admission> admit(ContractEvent... events) {
        return store.planning().admit(List.of(events), PassedSteps.CATCH_UP);
    }

    /** Admits the sample, and moves the clock to its reminder. */
    Reminder due() {
        admit(sample.upserted(now));
        now = DUE;
        return store.reminders().of(sample.key()).getFirst();
    }

    Change claim(Store through, Reminder reminder) {
        Wording wording = new Wording("Secretive Holdings", "Dear Secretive", "Secretive Holdings");
        return through.ledger()
                .claim(reminder.id(), (current, barriers) -> SENDING.claim(current, barriers, wording, "account", now))
                .orElseThrow();
    }

    Reminder record(Reminder reminder, Outcome outcome) {
        return store.ledger()
                .update(reminder.id(), current -> SENDING.record(current, now, outcome, now))
                .orElseThrow()
                .after();
    }

    Reminder send(Reminder reminder, Outcome outcome) {
        return record(claim(store, reminder).after(), outcome);
    }

    /** Empties the outbox. */
    List<Nudge> nudges() {
        List<Outbox.Entry> entries = store.outbox().lease(DUE.plus(Duration.ofDays(999)), 100, LEASE);
        store.outbox().remove(entries);
        return entries.stream().map(Outbox.Entry::nudge).toList();
    }

    static <T> List<T> atOnce(int count, IntFunction<T> work) {
        try (ExecutorService threads = Executors.newFixedThreadPool(count)) {
            return IntStream.range(0, count)
                    .mapToObj(i -> CompletableFuture.supplyAsync(() -> work.apply(i), threads))
                    .toList()
                    .stream()
                    .map(CompletableFuture::join)
                    .toList();
        }
    }
}
