package dev.tickler.bench.baseline;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.tickler.bench.environment.Parallel;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.cli.api.ApiClient;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.sandbox.LocalSqs;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.QueueAttributeName;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;

/**
 * A scheduler enqueues each reminder at its instant, consumers send, and a redrive policy feeds the dead-letter queue.
 * The scheduler reads ahead and keeps its own timers, so it loses no time to polling; all SQS calls are batched.
 */
public final class QueueDesign {
    public static final String DLQ_SETTING = "BASELINE_DLQ_URL";

    private static final String QUEUE_SETTING = "BASELINE_QUEUE_URL";

    private static final Duration READ_AHEAD = Duration.ofSeconds(2);

    /** Short, because ElasticMQ still hands messages to the open polls of a process that was killed. */
    private static final Duration LONG_POLL = Duration.ofSeconds(3);

    private final BaselineSender sender;
    private final PauseSwitch pauseSwitch;
    private final SimpleLedger ledger;
    private final SqsQueue queue;
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final Semaphore enqueuePermits = new Semaphore(8, true);

    QueueDesign(Settings settings, BaselineSender sender, PauseSwitch pauseSwitch) {
        this.sender = sender;
        this.pauseSwitch = pauseSwitch;
        ledger = new SimpleLedger(settings);
        queue = settings.url(QUEUE_SETTING).map(SqsQueue::at).orElseThrow();
    }

    /** Returns settings that name both queues. A provider's rejection is final, so a message is received once. */
    public static Map<String, String> createQueues(LocalSqs sqs) {
        try (SqsQueue dlq = SqsQueue.at(sqs.deadLetterQueue())) {
            String arn = dlq.client()
                    .getQueueAttributes(
                            request -> request.queueUrl(dlq.url()).attributeNames(QueueAttributeName.QUEUE_ARN))
                    .attributes()
                    .get(QueueAttributeName.QUEUE_ARN);
            String policy = ApiClient.JSON.writeValueAsString(
                    Map.of("deadLetterTargetArn", requireNonNull(arn), "maxReceiveCount", 1));
            String url = dlq.client()
                    .createQueue(request -> request.queueName("reminders")
                            .attributes(Map.of(QueueAttributeName.REDRIVE_POLICY, policy)))
                    .queueUrl();
            return Map.of(QUEUE_SETTING, url, DLQ_SETTING, dlq.url());
        }
    }

    public static void schedule(SimpleLedger ledger, List<ScheduledReminder> reminders) {
        ledger.jdbc()
                .batchUpdate(
                        "INSERT INTO timers (id, due_at) VALUES (?, ?)",
                        reminders.stream()
                                .map(reminder -> new Object[] {
                                    reminder.contractId(), reminder.dueAt().toEpochMilli()
                                })
                                .toList());
    }

    void start() {
        threads.execute(this::runScheduler);
        // Handle 1.5 messages for each permit, so that no permit is idle while a consumer waits for SQS.
        Semaphore capacity = new Semaphore(sender.concurrency() * 3 / 2);
        IntStream.range(0, 20).forEach(i -> threads.execute(() -> consume(capacity)));
    }

    private void runScheduler() {
        while (true) {
            ledger
                    .jdbc()
                    .query(
                            "DELETE FROM timers WHERE due_at < ? RETURNING due_at, id",
                            (row, n) -> Map.entry(row.getLong(1), row.getString(2)),
                            Instant.now().plus(READ_AHEAD).toEpochMilli())
                    .stream()
                    .collect(
                            groupingBy(Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())))
                    .forEach((dueAt, ids) -> Parallel.chunks(ids, SqsQueue.BATCH)
                            .forEach(batch -> threads.execute(() -> enqueue(batch, Instant.ofEpochMilli(dueAt)))));
            Sleep.of(READ_AHEAD.dividedBy(4));
        }
    }

    private void enqueue(List<String> ids, Instant dueAt) {
        Sleep.until(dueAt);
        enqueuePermits.acquireUninterruptibly();
        try {
            send(ids, Duration.ZERO);
        } finally {
            enqueuePermits.release();
        }
    }

    private void send(List<String> ids, Duration delay) {
        List<SendMessageBatchRequestEntry> entries = ids.stream()
                .map(id -> SendMessageBatchRequestEntry.builder()
                        .id(id)
                        .messageBody(id)
                        .delaySeconds((int) delay.toSeconds())
                        .build())
                .toList();
        queue.client().sendMessageBatch(request -> request.queueUrl(queue.url()).entries(entries));
    }

    private void consume(Semaphore capacity) {
        while (true) {
            receive(capacity, LONG_POLL);
        }
    }

    private void receive(Semaphore capacity, Duration wait) {
        capacity.acquireUninterruptibly(SqsQueue.BATCH);
        List<Message> messages = queue.receive(wait, Duration.ofSeconds(30));
        capacity.release(SqsQueue.BATCH - messages.size());
        // A poll that was open when the pause began may have returned messages, so the consumer stops here.
        pauseSwitch.awaitResume();
        threads.execute(() -> handle(messages, capacity));
    }

    private void handle(List<Message> messages, Semaphore capacity) {
        List<CompletableFuture<SimpleLedger.Result>> results = messages.stream()
                .map(message -> CompletableFuture.supplyAsync(
                                () -> ledger.claimAndSend(message.body(), sender), threads)
                        .whenComplete((sent, failure) -> capacity.release()))
                .toList();
        Map<SimpleLedger.Result, List<Message>> byResult = messages.stream()
                .collect(groupingBy(
                        message -> results.get(messages.indexOf(message)).join()));
        List<Message> retries = byResult.getOrDefault(SimpleLedger.Result.RETRY, List.of());
        if (!retries.isEmpty()) {
            // A second receive would move a message to the dead-letter queue, so a retry is a new message.
            send(retries.stream().map(Message::body).toList(), SimpleLedger.RETRY_DELAY);
        }
        List<Message> failed = byResult.getOrDefault(SimpleLedger.Result.FAILED, List.of());
        queue.delete(
                messages.stream().filter(message -> !failed.contains(message)).toList());
        if (!failed.isEmpty()) {
            queue.hide(failed, message -> Duration.ZERO);
            // Only a receive moves them to the dead-letter queue, and ElasticMQ does not wake a long poll for that.
            receive(capacity, Duration.ZERO);
        }
    }
}
