package dev.tickler.store;

import static dev.tickler.domain.SampleContract.at;
import static dev.tickler.domain.SampleContract.contract;

import dev.tickler.domain.SampleContract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.reminder.MessageText;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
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

/** Gives each test an empty store, with a clock that it can set: on SQLite, on PostgreSQL, and through PgBouncer. */
@ParameterizedClass
@ValueSource(strings = {"sqlite", "postgresql", "pgbouncer"})
abstract class DatabaseTestBase {
    static final Instant DUE = at("2027-05-31T14:00Z");
    static final Duration LEASE = Duration.ofSeconds(20);
    private static final SendingRules SENDING =
            new SendingRules(Duration.ofSeconds(10), new UnknownOutcomeRules(Duration.ofMinutes(5)));

    @Parameter
    String kind;

    final SampleContract sample = contract().emailOnly();
    volatile Instant now = at("2027-03-01T12:00Z");
    String url;
    Database db;

    @AutoClose
    TestStore store;

    @BeforeEach
    void open(@TempDir Path folder) {
        url = switch (kind) {
            case "sqlite" -> "jdbc:sqlite:" + folder.resolve("test.db");
            case "postgresql" -> LocalPostgres.shared().newDatabase();
            default -> LocalPgBouncer.inFrontOf(LocalPostgres.shared().newDatabase());
        };
        db = Database.open(url);
        store = new TestStore(db, () -> now);
    }

    List<IntakeResult> admit(ContractEvent... events) {
        return store.editor().admit(List.of(events), CatchUpMode.CATCH_UP);
    }

    /** Admits the sample, and moves the clock to its reminder. */
    Reminder due() {
        admit(sample.upserted(now));
        now = DUE;
        return store.reminders().of(sample.key()).getFirst();
    }

    ReminderChange claim(TestStore through, Reminder reminder) {
        MessageText wording = new MessageText("Secretive Holdings", "Dear Secretive", "Secretive Holdings");
        return through.ledger()
                .claim(
                        reminder.id(),
                        (current, claimConditions) -> SENDING.claim(current, claimConditions, wording, "account", now))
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
    List<OutboxMessage> outboxMessages() {
        List<Outbox.Entry> entries = store.outbox().lease(DUE.plus(Duration.ofDays(999)), 100, LEASE);
        store.outbox().remove(entries);
        return entries.stream().map(Outbox.Entry::outboxMessage).toList();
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
