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

/** Measures the time from a provider's rejection until an operator who is polling sees the dead letter. */
record DeadLetterBenchmark(CandidateRunner runner) {
    /** Long enough for one failure to be fully handled before the next. */
    private static final Duration FAILURE_INTERVAL = Duration.ofMillis(277);

    private static final String LISTED = "Tickler, listed by the API";
    private static final String QUEUE_DESIGN = "Queue design, received from its DLQ";

    void measure(int singleCount, int burstSize) {
        TicklerCandidate tickler = runner.tickler(200);
        BaselineCandidate queue =
                new BaselineCandidate(runner.environment(), BaselineApplication.Design.QUEUE, runner.settings(200));
        runner.environment().simulator().script(Fault.status(400));

        List<Candidate> both = List.of(tickler, queue);
        both.forEach(candidate -> trial(candidate, burstSize / 2 + 1, Duration.ZERO));

        ResultTable.header("Failures", "Seen where", "p50, ms", "p99, ms");
        report("One at a time", runner.runRounds(both, candidate -> trial(candidate, singleCount, FAILURE_INTERVAL)));
        report(burstSize + " at once", runner.runRounds(both, candidate -> trial(candidate, burstSize, Duration.ZERO)));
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
                        ResultTable.medianAndRange(ResultTable.percentileOfEach(delays, 50)),
                        ResultTable.medianAndRange(ResultTable.percentileOfEach(delays, 99)));
            }
        }
    }

    private Map<String, List<Double>> trial(Candidate candidate, int count, Duration interval) {
        List<ScheduledReminder> reminders = runner.schedule(candidate, count, interval, Channel.EMAIL);
        Sleep.until(reminders.getFirst().dueAt().minusMillis(500));
        Map<String, Poller> pollers = new LinkedHashMap<>();
        if (candidate instanceof TicklerCandidate tickler) {
            pollers.put(LISTED, new Poller(reminders, 1, apiPoll(tickler.api)));
            pollers.put(
                    "Tickler, its copy received from SQS",
                    new Poller(
                            reminders,
                            2,
                            () -> receive(
                                    tickler.deadLetterQueue,
                                    Duration.ofSeconds(1),
                                    body -> ApiClient.JSON
                                            .readTree(body)
                                            .path("contractId")
                                            .asString())));
        } else if (candidate instanceof BaselineCandidate baseline) {
            SqsQueue dlq = baseline.settings()
                    .url(QueueDesign.DLQ_SETTING)
                    .map(SqsQueue::at)
                    .orElseThrow();
            // Do not long-poll: ElasticMQ wakes no poll for a message that it moves, which would penalize this design.
            pollers.put(
                    QUEUE_DESIGN,
                    new Poller(reminders, interval.isZero() ? 4 : 1, () -> receive(dlq, Duration.ZERO, body -> body)));
        }
        Map<ScheduledReminder, Call> calls = runner.awaitCalls(reminders);
        Map<String, List<Double>> delays = new LinkedHashMap<>();
        pollers.forEach((place, poller) -> delays.put(place, delays(calls, poller.await())));
        if (candidate instanceof TicklerCandidate tickler) {
            delays.put("Tickler, its workflow started", delays(calls, workflowStarts(tickler.temporal)));
            // Close the dead letters, or their workflows would wake in the middle of the next trial.
            tickler.api.post("/v1/dead-letters/discard?all=true&perSecond=1000");
            tickler.awaitNoWorkflows();
        }

        return delays;
    }

    private static List<Double> delays(Map<ScheduledReminder, Call> calls, Map<String, Instant> seen) {
        return calls.entrySet().stream()
                .map(failed -> ResultTable.millisBetween(
                        failed.getValue().at().plus(CandidateRunner.PROVIDER_LATENCY),
                        requireNonNull(seen.get(failed.getKey().contractId()))))
                .toList();
    }

    /** Polls for new dead letters. Failures can commit out of order, so polls overlap and sometimes start over. */
    private static Supplier<List<String>> apiPoll(ApiClient api) {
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

    /** Hides each message for an hour instead of deleting it, which saves a second call to the queue. */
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

    /** Polls every 2 ms on several threads, and records when each contract first appears. */
    private static final class Poller {
        private final Map<String, Instant> seen = new ConcurrentHashMap<>();
        private final CompletableFuture<?>[] loops;

        Poller(List<ScheduledReminder> reminders, int threads, Supplier<List<String>> poll) {
            Set<String> missing = reminders.stream()
                    .map(ScheduledReminder::contractId)
                    .collect(Collectors.toCollection(ConcurrentHashMap::newKeySet));
            Runnable loop = () -> Sleep.until(
                    () -> {
                        List<String> found = poll.get();
                        Instant now = Instant.now();
                        found.stream().filter(missing::remove).forEach(contract -> seen.put(contract, now));
                        return missing.isEmpty();
                    },
                    Duration.ofMillis(2),
                    Duration.ofMinutes(5));
            loops = Stream.generate(() -> CompletableFuture.runAsync(loop, Thread::startVirtualThread))
                    .limit(threads)
                    .toArray(CompletableFuture<?>[]::new);
        }

        Map<String, Instant> await() {
            CompletableFuture.allOf(loops).join();
            return seen;
        }
    }
}
