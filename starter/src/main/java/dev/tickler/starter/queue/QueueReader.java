package dev.tickler.starter.queue;

import dev.tickler.platform.sqs.SqsQueue;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.sqs.model.BatchResultErrorEntry;
import software.amazon.awssdk.services.sqs.model.Message;
import software.amazon.awssdk.services.sqs.model.MessageSystemAttributeName;

/** The calls to SQS. Received messages stay hidden from other receivers for as long as their batch is open. */
final class QueueReader implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(QueueReader.class);

    /** More than a typical redrive policy allows. After this many, the queue probably has no dead-letter queue. */
    private static final int MAX_QUICK_RECEIVES = 10;

    private static final Duration QUICK_RETRY_DELAY = Duration.ofSeconds(1);
    private static final Duration SLOW_RETRY_DELAY = Duration.ofMinutes(5);

    private final SqsQueue queue;
    private final int waitSeconds;
    private final Duration visibility;
    private final ExecutorService polls = Executors.newVirtualThreadPerTaskExecutor();

    QueueReader(SqsQueue queue, int waitSeconds, Duration visibility) {
        this.queue = queue;
        this.waitSeconds = waitSeconds;
        this.visibility = visibility;
    }

    /** Waits for messages, on a thread that {@link #stopPolling} can interrupt with no harm to a commit. */
    Optional<Batch> receive() {
        try {
            List<Message> messages = CompletableFuture.supplyAsync(
                            () -> queue.receive(Duration.ofSeconds(waitSeconds), visibility), polls)
                    .join();
            return messages.isEmpty() ? Optional.empty() : Optional.of(new Batch(messages));
        } catch (CompletionException | RejectedExecutionException e) {
            if (isPolling()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    boolean isPolling() {
        return !polls.isShutdown();
    }

    void stopPolling() {
        polls.shutdownNow();
    }

    @Override
    public void close() {
        queue.close();
    }

    static int receivesOf(Message message) {
        return Integer.parseInt(
                message.attributes().getOrDefault(MessageSystemAttributeName.APPROXIMATE_RECEIVE_COUNT, "1"));
    }

    /**
     * If such a call fails, as a whole or for one entry, the message is received again and recognised as a duplicate.
     */
    private static void attempt(
            String verb, List<Message> messages, Function<List<Message>, List<BatchResultErrorEntry>> call) {

        try {
            for (BatchResultErrorEntry failed : call.apply(messages)) {

                log.warn("Cannot {} SQS message {}, so it will come again: {}", verb, failed.id(), failed.code());
            }
        } catch (SdkException e) {
            log.warn("Cannot {} {} SQS message(s), so they will come again: {}", verb, messages.size(), e.toString());
        }
    }

    final class Batch {
        private final List<Message> messages;
        private final Semaphore over = new Semaphore(0);

        private Batch(List<Message> messages) {
            this.messages = messages;
            Thread.startVirtualThread(this::keepHidden);
        }

        List<Message> messages() {
            return messages;
        }

        /** Only a receive moves a message to the dead-letter queue, so the refused ones are made visible again soon. */
        void finish(List<Message> refused) {
            over.release();
            attempt(
                    "delete",
                    messages.stream()
                            .filter(message -> !refused.contains(message))
                            .toList(),
                    queue::delete);
            attempt(
                    "release",
                    refused,
                    all -> queue.hide(
                            all,
                            message ->
                                    receivesOf(message) <= MAX_QUICK_RECEIVES ? QUICK_RETRY_DELAY : SLOW_RETRY_DELAY));
        }

        private void keepHidden() {
            try {
                while (!over.tryAcquire(visibility.toMillis() / 3, TimeUnit.MILLISECONDS) && isPolling()) {
                    attempt(
                            "extend the visibility timeout of",
                            messages,
                            all -> queue.hide(all, message -> visibility));
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
