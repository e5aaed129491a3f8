package dev.tickler.store.model;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.store.Database;
import dev.tickler.store.TestStore;
import dev.tickler.store.model.SimulatedProvider.SentMessage;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The real store on SQLite, with a simulated clock, worker and provider, and the facts that its users know. */
final class SimulatedSystem implements AutoCloseable {
    static final String TENANT = "acme";

    final TestStore store;
    final SimulatedProvider provider;
    final SimulatedWorker worker;

    Instant now = Instant.parse("2027-01-04T10:00:00Z");
    Set<Channel> channels = Set.of(Channel.values());
    boolean paused;
    final List<ModelContract> contracts = new ArrayList<>();
    final Set<String> optedOut = new HashSet<>();

    /** The addresses that have ever opted out or bounced. */
    final Set<String> everSuppressed = new HashSet<>();

    /** The dead letters that an operator or a restore has dealt with in the current step. */
    final Set<ReminderId> decided = new HashSet<>();

    /** The reminders that an operator has redriven in the knowledge that they may duplicate. */
    final Set<ReminderId> mayDuplicate = new HashSet<>();

    /** What users and providers have told Tickler since the backup, which they must repeat after a restore. */
    final List<Runnable> sinceBackup = new ArrayList<>();

    Consumer<SentMessage> onSend = message -> {};

    private final String url;
    private final Path backup;
    private final List<String> steps = new ArrayList<>();

    SimulatedSystem(Path folder, Random random) {
        url = "jdbc:sqlite:file:" + folder.getFileName() + "?mode=memory&cache=shared";
        backup = folder.resolve("backup.db");
        store = new TestStore(Database.open(url), () -> now);
        provider = new SimulatedProvider(random, message -> onSend.accept(message));
        worker = new SimulatedWorker(this);
    }

    void note(String what) {
        steps.add(now + " " + what);
    }

    void tell(String what, Runnable input) {
        note(what);
        sinceBackup.add(input);
        input.run();
    }

    void backUp() {
        execute("backup to " + backup);
    }

    void restore() {
        execute("restore from " + backup);
    }

    private void execute(String command) {
        try (Connection connection = DriverManager.getConnection(url);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(command);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The latest steps and messages, and what the store holds now. */
    String describe() {
        Stream<Object> stored = contracts.stream()
                .flatMap(contract -> Stream.concat(
                        store.renewals().of(List.of(contract.key)).stream(),
                        store.reminders().of(contract.key).stream()));
        return Stream.of(latest(steps), latest(provider.messages), stored)
                .flatMap(lines -> lines.map(Object::toString))
                .collect(joining("\n"));
    }

    private static Stream<?> latest(List<?> lines) {
        return lines.stream().skip(Math.max(0, lines.size() - 80));
    }

    @Override
    public void close() {
        store.close();
    }
}
