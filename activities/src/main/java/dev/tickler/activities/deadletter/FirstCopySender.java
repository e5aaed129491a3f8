package dev.tickler.activities.deadletter;

import static java.util.Objects.requireNonNull;

import dev.tickler.activities.WorkerMetrics;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.platform.sqs.SqsProperties;
import dev.tickler.platform.sqs.SqsQueue;
import dev.tickler.store.SqsCopyRepository;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Sends a dead letter's first copy to SQS. The worker that made the dead letter does so at once and in batches, because
 * starting a thousand workflows takes many seconds. If that fails, the dead letter's workflow sends the copy.
 */
@Component
public final class FirstCopySender implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(FirstCopySender.class);
    private static final int MAX_CALLS = 4;

    /** While SQS is down, any more than this are left to their workflows. */
    private static final int MAX_WAITING = 10_000;

    private final BlockingQueue<Reminder> waiting = new LinkedBlockingQueue<>(MAX_WAITING);
    private final Semaphore calls = new Semaphore(MAX_CALLS);
    private final @Nullable SqsQueue queue;
    private final SqsCopyRepository copies;
    private final WorkerMetrics metrics;
    private final Thread dispatcher;

    FirstCopySender(SqsProperties sqs, SqsCopyRepository copies, WorkerMetrics metrics) {
        this.queue = sqs.openDeadLetterQueue().orElse(null);
        this.copies = copies;
        this.metrics = metrics;
        this.dispatcher = Thread.ofVirtual().name("sqs-copies").start(this::dispatch);
    }

    /** Null if {@code TICKLER_SQS_DLQ_URL} is not set. */
    @Nullable
    SqsQueue queue() {
        return queue;
    }

    /** Returns at once. */
    public void sendSoon(Reminder deadLetter) {
        if (queue != null) {
            waiting.offer(deadLetter);
        }
    }

    /** Sends the copy unless it has been sent, and returns its message id. Empty while another worker is sending it. */
    Optional<String> sendNow(Reminder deadLetter) {
        send(List.of(deadLetter));
        return copies.messageIdOf(deadLetter);
    }

    private void dispatch() {
        try {
            while (true) {
                calls.acquire();
                List<Reminder> batch = new ArrayList<>(List.of(waiting.take()));
                waiting.drainTo(batch, SqsQueue.BATCH - 1);
                Thread.startVirtualThread(() -> sendInBackground(batch));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void sendInBackground(List<Reminder> batch) {
        try {
            send(batch);
        } catch (RuntimeException e) {
            log.debug("The copies of {} dead letter(s) are left to their workflows", batch.size(), e);
        } finally {
            calls.release();
        }
    }

    private void send(List<Reminder> deadLetters) {
        List<Reminder> reserved = copies.reserve(deadLetters);
        if (reserved.isEmpty()) {
            return;
        }
        Map<ReminderId, String> messageIds = new HashMap<>();
        try {
            messageIds.putAll(SqsCopyRules.send(requireNonNull(queue), reserved, "first"));
        } finally {
            copies.finish(reserved, messageIds);
        }
        reserved.stream()
                .filter(letter -> messageIds.containsKey(letter.id()))
                .forEach(letter -> metrics.mirrored(letter.failure()));
    }

    @Override
    public void close() {
        dispatcher.interrupt();
    }
}
