package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tickler.bench.baseline.BaselineApplication;
import dev.tickler.bench.baseline.QueueDesign;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.simulator.Call;
import dev.tickler.simulator.Fault;
import dev.tickler.workflows.SearchAttributeKeys;
import io.temporal.client.WorkflowClient;
import io.temporal.client.WorkflowExecutionMetadata;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import software.amazon.awssdk.services.sqs.model.Message;
import tools.jackson.databind.JsonNode;

/** From the provider's refusal to the moment that a watching operator sees the dead letter. */
record DeadLetterBenchmark(CandidateRunner arena) {
    /** Long enough for all that follows one failure to be over before the next. */
    private static final Duration APART = Duration.ofMillis(277);

    private static final String LISTED = "Tickler, listed by the API";
    private static final String QUEUE_DESIGN = "Queue design, received from its DLQ";

    void measure(int singly, int atOnce) {
        TicklerCandidate tickler = new TicklerCandidate(arena.environment(), "Tickler", arena.settings(200), List.of());
        BaselineCandidate queue =
                new BaselineCandidate(arena.environment(), BaselineApplication.Design.QUEUE, arena.settings(200));
        arena.environment().simulator().script(Fault.status(400));

        List<Candidate> both = List.of(tickler, queue);
        both.forEach(contender -> trial(contender, atOnce / 2 + 1, Duration.ZERO));

        ResultTable.header("Failures", "Seen where", "p50, ms", "p99, ms");
        report("One at a time", arena.takeTurns(both, contender -> trial(contender, singly, APART)));
        report(atOnce + " at once", arena.takeTurns(both, contender -> trial(contender, atOnce, Duration.ZERO)));
    }

    private static void report(String failures, Map<Candidate, List<Map<String, List<Double>>>> results) {
        for (List<Map<String, List<Double>>> rounds : results.values()) {
            for (String place : rounds.getFirst().keySet()) {
                List<List<Double>> delays = rounds.stream()
                        .map(round -> requireNonNull(round.get(place)))
                        .toList();
                ResultTable.row(
                        failures,
                        place,
                        ResultTable.spread(ResultTable.ofEach(delays, 50)),
                        ResultTable.spread(ResultTable.ofEach(delays, 99)));
            }
        }
    }

    private Map<String, List<Double>> trial(Candidate contender, int count, Duration apart) {
        List<ScheduledReminder> jobs = arena.schedule(contender, count, apart, Channel.EMAIL);
        Sleep.until(jobs.getFirst().dueAt().minusMillis(500));
        Map<String, Watch> watches = new LinkedHashMap<>();
        if (contender instanceof TicklerCandidate tickler) {
            watches.put(LISTED, new Watch(jobs, 1, listing(tickler.api)));
            watches.put(
                    "Tickler, its copy received from SQS",
                    new Watch(
                            jobs,
                            2,
                            () -> receive(
                                    tickler.deadLetterQueue,
                                    Duration.ofSeconds(1),
                                    body -> ApiClient.JSON
                                            .readTree(body)
                                            .path("contractId")
                                            .asString())));
        } else if (contender instanceof BaselineCandidate baseline) {
            SqsQueue dlq = baseline.settings()
                    .url(QueueDesign.DLQ_SETTING)
                    .map(SqsQueue::at)
                    .orElseThrow();
            // ElasticMQ wakes no long poll for a message that it moves, which would add its whole wait to this design's
            // time.
            watches.put(
                    QUEUE_DESIGN,
                    new Watch(jobs, apart.isZero() ? 4 : 1, () -> receive(dlq, Duration.ZERO, body -> body)));
        }
        Map<ScheduledReminder, Call> calls = arena.awaitCalls(jobs);
        Map<String, List<Double>> delays = new LinkedHashMap<>();
        watches.forEach((place, watch) -> delays.put(place, delays(calls, watch.await())));
        if (contender instanceof TicklerCandidate tickler) {
            delays.put("Tickler, its workflow started", delays(calls, workflowStarts(tickler.temporal)));
            // Left open, their workflows would wake in the middle of the next trial.
            tickler.api.post("/v1/dead-letters/discard?all=true&perSecond=1000");
            tickler.awaitNoWorkflows();
        }

        return delays;
    }

    private static List<Double> delays(Map<ScheduledReminder, Call> calls, Map<String, Instant> seen) {
        return calls.entrySet().stream()
                .map(failed -> ResultTable.millisBetween(
                        failed.getValue().at().plus(CandidateRunner.LATENCY),
                        requireNonNull(seen.get(failed.getKey().contractId()))))
                .toList();
    }

    /** Asks for what is new. Failures can commit out of order, so it overlaps, and now and then starts over. */
    private static Supplier<List<String>> listing(ApiClient api) {
        long start = System.currentTimeMillis();
        AtomicLong newest = new AtomicLong(start);
        AtomicInteger polls = new AtomicInteger();
        return () -> {
            List<JsonNode> items = new ArrayList<>();
            String cursor = (polls.incrementAndGet() % 1000 == 0 ? start : newest.get() - 100) + "-" + "0".repeat(32);
            while (cursor != null) {
                JsonNode page = api.get("/v1/dead-letters?limit=1000&cursor=" + cursor);
                page.path("items").forEach(items::add);
                cursor = page.path("next").stringValue(null);
            }
            items.forEach(item -> newest.accumulateAndGet(
                    Instant.parse(item.path("failedAt").asString()).toEpochMilli(), Math::max));
            return items.stream()
                    .map(item -> item.path("contractId").asString())
                    .toList();
        };
    }

    /** Nothing is deleted: hiding a message for an hour costs the queue no second call. */
    private static List<String> receive(SqsQueue queue, Duration wait, UnaryOperator<String> contractOf) {
        return queue.receive(wait, Duration.ofHours(1)).stream()
                .map(Message::body)
                .map(contractOf)
                .toList();
    }

    private static Map<String, Instant> workflowStarts(WorkflowClient temporal) {
        Sleep.of(Duration.ofSeconds(3));
        return temporal.listExecutions("WorkflowType = 'DeadLetterWorkflow'")
                .collect(toMap(
                        workflow -> workflow.getTypedSearchAttributes().get(SearchAttributeKeys.CONTRACT),
                        WorkflowExecutionMetadata::getStartTime));
    }

    /** Looks every 2 ms, on some threads, and notes when each contract first shows up. */
    private static final class Watch {
        private final Map<String, Instant> seen = new ConcurrentHashMap<>();
        private final CompletableFuture<?>[] watchers;

        Watch(List<ScheduledReminder> jobs, int threads, Supplier<List<String>> look) {
            Set<String> missing = jobs.stream()
                    .map(ScheduledReminder::contractId)
                    .collect(Collectors.toCollection(ConcurrentHashMap::newKeySet));
            Runnable watcher = () -> Sleep.until(
                    () -> {
                        List<String> found = look.get();
                        Instant now = Instant.now();
                        found.stream().filter(missing::remove).forEach(contract -> seen.put(contract, now));
                        return missing.isEmpty();
                    },
                    Duration.ofMillis(2),
                    Duration.ofMinutes(5));
            watchers = Stream.generate(() -> CompletableFuture.runAsync(watcher, Thread::startVirtualThread))
                    .limit(threads)
                    .toArray(CompletableFuture<?>[]::new);
        }

        Map<String, Instant> await() {
            CompletableFuture.allOf(watchers).join();
            return seen;
        }
    }
}
