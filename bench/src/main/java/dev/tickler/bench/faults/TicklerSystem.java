package dev.tickler.bench.faults;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.platform.config.Settings;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import tools.jackson.databind.JsonNode;

/** Tickler as it is deployed: a starter and two workers. */
final class TicklerSystem implements SystemUnderTest {
    private final ApiClient api;
    private final ManagedProcess starter;
    private final List<ManagedProcess> workers;
    private final JdbcClient database;
    private final AtomicLong redrives = new AtomicLong();

    TicklerSystem(BenchEnvironment environment, Map<String, String> settings) {
        api = ApiClient.from(new Settings(settings));
        starter = environment
                .application("starter", FaultTestRun.SMALL_HEAP, settings)
                .awaitUp();
        workers = Stream.generate(() -> environment.application("worker", FaultTestRun.SMALL_HEAP, settings))
                .limit(2)
                .toList();
        workers.forEach(ManagedProcess::awaitUp);
        database = JdbcClient.create(new DriverManagerDataSource(requireNonNull(settings.get("TICKLER_DB_URL"))));
    }

    @Override
    public String name() {
        return "Tickler";
    }

    @Override
    public List<ManagedProcess> workers() {
        return workers;
    }

    @Override
    public List<ManagedProcess> processes() {
        return Stream.concat(workers.stream(), Stream.of(starter)).toList();
    }

    @Override
    public void submit(ContractScript.PostedEvent post) {
        api.post("/v1/events", post.json());
    }

    @Override
    public void pause() {
        api.post("/v1/pause");
    }

    @Override
    public void resume() {
        api.post("/v1/resume");
    }

    /** Leaves out those whose outcome is unknown, as a bulk redrive does by default. */
    @Override
    public void redriveDeadLetters() {
        redrives.addAndGet(
                api.post("/v1/dead-letters/redrive?all=true").path("requested").asLong());
    }

    @Override
    public long redrives() {
        return redrives.get();
    }

    /** The ledger is used only to decide when to stop waiting. The result does not come from it. */
    @Override
    public boolean isIdle() {
        return openDeadLetters().noneMatch(letter -> letter.hasNonNull("waiting"))
                && database.sql("SELECT 1 FROM reminders WHERE next_at IS NOT NULL LIMIT 1")
                        .query()
                        .listOfRows()
                        .isEmpty();
    }

    @Override
    public Map<String, String> deadLetters() {
        return openDeadLetters()
                .collect(toMap(
                        letter -> SystemUnderTest.key(
                                letter.path("contractId").asString(),
                                letter.path("deadline").asString(),
                                letter.path("channel").asString()),
                        letter -> letter.path("reason").asString()));
    }

    private Stream<JsonNode> openDeadLetters() {
        return api.get("/v1/dead-letters?limit=1000").path("items").valueStream();
    }
}
