package dev.tickler.bench.faults;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tickler.bench.rig.Rig;
import dev.tickler.bench.rig.Role;
import dev.tickler.cli.Tickler;
import dev.tickler.cli.api.Api;
import dev.tickler.platform.config.Settings;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Tickler as it is deployed: a starter and two workers. */
final class TicklerSubject implements Subject {
    private final Api api;
    private final Role starter;
    private final List<Role> workers;
    private final JdbcClient database;

    TicklerSubject(Rig rig, Map<String, String> settings) {
        api = Api.from(new Settings(settings));
        starter = rig.role(Tickler.class, Trial.SMALL_HEAP, settings, "starter").awaitUp();
        workers = Stream.generate(() -> rig.role(Tickler.class, Trial.SMALL_HEAP, settings, "worker"))
                .limit(2)
                .toList();
        workers.forEach(Role::awaitUp);
        database = JdbcClient.create(new DriverManagerDataSource(requireNonNull(settings.get("TICKLER_DB_URL"))));
    }

    @Override
    public String name() {
        return "Tickler";
    }

    @Override
    public List<Role> workers() {
        return workers;
    }

    @Override
    public List<Role> roles() {
        return Stream.concat(workers.stream(), Stream.of(starter)).toList();
    }

    @Override
    public void take(Script.Post post) {
        api.post("/v1/events", post.json());
    }

    /** The ledger says only when to stop waiting. The verdict does not come from it. */
    @Override
    public boolean isAtRest() {
        return database.sql("SELECT 1 FROM reminders WHERE next_at IS NOT NULL LIMIT 1")
                .query()
                .listOfRows()
                .isEmpty();
    }

    @Override
    public Map<String, String> deadLetters() {
        return api.get("/v1/dead-letters?limit=1000")
                .path("items")
                .valueStream()
                .collect(toMap(
                        letter -> Subject.key(
                                letter.path("contractId").asString(),
                                letter.path("channel").asString()),
                        letter -> letter.path("reason").asString()));
    }
}
