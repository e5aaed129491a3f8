package dev.tickler.starter.queue;

import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.platform.BackgroundJob;
import dev.tickler.starter.intake.IntakeService;
import dev.tickler.store.Database;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.transaction.TransactionException;
import software.amazon.awssdk.services.sqs.model.Message;
import tools.jackson.databind.JsonNode;

/**
 * Receives a batch, stores its events and only then deletes it. While the database is down, it keeps the batch and
 * receives no other, because each receive counts towards moving a message to the dead-letter queue.
 */
final class QueueConsumer extends BackgroundJob {
    private static final Logger log = LoggerFactory.getLogger(QueueConsumer.class);

    private final QueueReader reader;
    private final IntakeService intake;
    private final Database database;
    private final Counter taken;
    private final Counter refused;

    private Optional<QueueReader.Batch> currentBatch = Optional.empty();

    QueueConsumer(QueueReader reader, IntakeService intake, Database database, MeterRegistry metrics) {
        super("receive events from SQS");
        this.reader = reader;
        this.intake = intake;
        this.database = database;
        this.taken = metrics.counter("tickler.sqs.messages", "outcome", "taken");
        this.refused = metrics.counter("tickler.sqs.messages", "outcome", "refused");
    }

    @Override
    protected Duration round() {
        if (currentBatch.isEmpty()) {
            database.ping();
            currentBatch = reader.receive();
        }
        currentBatch.ifPresent(this::process);
        currentBatch = Optional.empty();
        return reader.isPolling() ? Duration.ZERO : Duration.ofMinutes(1);
    }

    private void process(QueueReader.Batch batch) {
        Map<Message, String> reasons = acceptOrSplit(batch.messages());
        reasons.forEach((message, reason) -> log.warn(
                "Refused SQS message {} (receive {}), and left it to the queue's redrive policy: {}",
                message.messageId(),
                QueueReader.receivesOf(message),
                reason));
        batch.finish(List.copyOf(reasons.keySet()));
        taken.increment(batch.messages().size() - reasons.size());
        refused.increment(reasons.size());
    }

    /** If the batch fails, retries each message alone, so that one poison message does not fail the others. */
    private Map<Message, String> acceptOrSplit(List<Message> messages) {
        try {
            return accept(messages);
        } catch (RuntimeException e) {
            if (isOutage(e)) {
                throw e;
            }
            if (messages.size() == 1) {
                return Map.of(
                        messages.getFirst(),
                        "storing it failed with " + e.getClass().getName());
            }
            Map<Message, String> reasons = new LinkedHashMap<>();
            messages.forEach(message -> reasons.putAll(acceptOrSplit(List.of(message))));
            return reasons;
        }
    }

    /** Returns the refused messages, each with its reason. */
    private Map<Message, String> accept(List<Message> messages) {
        Map<Message, String> reasons = new LinkedHashMap<>();
        Map<Message, JsonNode> events = new LinkedHashMap<>();
        for (Message message : messages) {
            try {
                events.put(message, EventEnvelopes.open(message.body()));
            } catch (InvalidValueException e) {
                reasons.put(message, RejectionLogText.of(e));
            }
        }
        Iterator<IntakeService.Result> results = intake.accept(List.copyOf(events.values()), CatchUpMode.CATCH_UP)
                .iterator();
        for (Message message : events.keySet()) {
            List<FieldError> problems = results.next().errors();
            if (!problems.isEmpty()) {
                reasons.put(message, RejectionLogText.of(problems));
            }
        }
        return reasons;
    }

    private static boolean isOutage(RuntimeException e) {
        return e instanceof TransactionException
                || (e instanceof DataAccessException && !(e instanceof DataIntegrityViolationException));
    }
}
