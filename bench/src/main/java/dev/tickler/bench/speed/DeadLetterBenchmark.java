package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.baseline.QueueDesign;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.simulator.Fault;
import dev.tickler.workflows.SearchAttributeKeys;
import dev.tickler.workflows.deadletter.DeadLetterWorkflow;
import io.temporal.client.WorkflowClient;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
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

    private static final int WARM_UP_COUNT = 500;
    private static final Duration WARM_UP_NOTICE = Duration.ofSeconds(2);

    private static final String LISTED = "Tickler, listed by the API";
    private static final String QUEUE_DESIGN = "Queue design, received from its DLQ";

    void atOnce(int count) {
        System.out.printf("The provider refuses %d reminders that are due at once.%n", count);
        measure(count, Duration.ZERO);
    }

    void oneAtATime(int count) {
        System.out.printf("The provider refuses %d reminders, one at a time.%n", count);
        measure(count, FAILURE_INTERVAL);
    }

    private void measure(int count, Duration interval) {
        List<Candidate> candidates = Stream.of(Candidate.Kind.TICKLER, Candidate.Kind.QUEUE)
                .filter(runner.options().designs::contains)
                .map(runner::candidate)
                .toList();
        runner.environment().simulator().script(Fault.status(400));
        for (int i = 0; i < runner.options().warmUps; i++) {
            candidates.forEach(candidate ->
                    trial(candidate, runner.options().sized(WARM_UP_COUNT), WARM_UP_NOTICE, Duration.ZERO));
        }
        report(runner.runRounds(
                candidates,
                candidate -> trial(candidate, count, runner.options().noticeOr(candidate.noticeFor(count)), interval)));
        runner.environment().simulator().clearFaults();
    }

    private static void report(Map<Candidate, List<Map<String, List<Double>>>> results) {
        Map<String, List<List<Double>>> byPlace = new LinkedHashMap<>();
        results.values().stream()
                .flatMap(List::stream)
                .forEach(round ->
                        round.forEach((place, delays) -> byPlace.computeIfAbsent(place, first -> new ArrayList<>())
                                .add(delays)));
        double queueP99 = byPlace.containsKey(QUEUE_DESIGN)
                ? ResultTable.median(ResultTable.percentileOfEach(byPlace.get(QUEUE_DESIGN), 99))
                : 0;
        ResultTable.header("Seen where", "p50, ms", "p99, ms", "p99 against the queue design");
        byPlace.forEach((place, rounds) -> ResultTable.row(
                place,
                ResultTable.medianAndRange(ResultTable.percentileOfEach(rounds, 50)),
                ResultTable.medianAndRange(ResultTable.percentileOfEach(rounds, 99)),
                ResultTable.ratio(ResultTable.median(ResultTable.percentileOfEach(rounds, 99)), queueP99)));
    }

    private Map<String, List<Double>> trial(Candidate candidate, int count, Duration notice, Duration interval) {
        List<ScheduledReminder> reminders = runner.schedule(candidate, count, notice, interval, Channel.EMAIL);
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
        ProviderCalls calls = runner.awaitCalled(candidate, reminders);
        Map<String, List<Double>> delays = new LinkedHashMap<>();
        pollers.forEach((place, poller) -> delays.put(place, delays(calls, poller.await())));
        if (candidate instanceof TicklerCandidate tickler) {
            delays.put("Tickler, its workflow started", delays(calls, workflowStarts(tickler.temporal, reminders)));
            // A cancel closes the dead letters. Otherwise Tickler would start their workflows again in the next trial.
            tickler.post(
                    reminders.stream()
                            .map(reminder ->
                                    SampleEvent.cancel(reminder.contractId()).json())
                            .toList(),
                    1);
        }
        candidate.clear();
        return delays;
    }

    private static List<Double> delays(ProviderCalls calls, Map<String, Instant> seen) {
        return calls.first().entrySet().stream()
                .map(failed -> ResultTable.millisBetween(
                        failed.getValue().plus(CandidateRunner.PROVIDER_LATENCY),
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

    private static Map<String, Instant> workflowStarts(WorkflowClient temporal, List<ScheduledReminder> reminders) {
        List<String> contracts =
                reminders.stream().map(ScheduledReminder::contractId).toList();
        Map<String, Instant> starts = new HashMap<>();
        Sleep.require(
                "the dead letters' workflows to start",
                () -> {
                    temporal.listExecutions("WorkflowType = '" + DeadLetterWorkflow.TYPE + "'")
                            .forEach(workflow -> starts.put(
                                    workflow.getTypedSearchAttributes().get(SearchAttributeKeys.CONTRACT),
                                    workflow.getStartTime()));
                    return starts.keySet().containsAll(contracts);
                },
                Duration.ofSeconds(1),
                Duration.ofMinutes(5));
        return starts;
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
