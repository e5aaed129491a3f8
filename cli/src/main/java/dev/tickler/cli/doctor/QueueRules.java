package dev.tickler.cli.doctor;

import dev.tickler.cli.output.DurationFormat;
import dev.tickler.platform.sqs.QueueAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the queue settings that can lose messages. */
final class QueueRules {
    static final String MIRROR = "mirror queue";
    static final String EVENTS = "events queue";

    private static final String EVENTS_DLQ = "events DLQ";
    private static final Duration MAX_RETENTION = Duration.ofDays(14);
    private static final Duration DEFAULT_RETENTION = Duration.ofDays(4);
    private static final Duration MIN_VISIBILITY = Duration.ofSeconds(30);

    private QueueRules() {}

    static List<CheckResult> mirror(QueueAttributes mirror) {
        List<CheckResult> checks = new ArrayList<>(List.of(retention(MIRROR, mirror)));
        if (mirror.deadLetterQueue() != null) {
            checks.add(CheckResult.failed(
                    MIRROR,
                    "%s has a redrive policy, so reading its copies moves them to %s."
                            .formatted(mirror.name(), mirror.deadLetterQueue()),
                    "Remove its RedrivePolicy."));
        }
        return checks;
    }

    static List<CheckResult> events(QueueAttributes events, @Nullable QueueAttributes dlq) {
        List<CheckResult> checks = new ArrayList<>(List.of(redrive(events, dlq)));
        if (events.visibility().compareTo(MIN_VISIBILITY) < 0) {
            checks.add(CheckResult.warning(
                    EVENTS,
                    "%s has a visibility timeout of only %s. The starter asks for its own, but any other reader would get messages twice."
                            .formatted(events.name(), DurationFormat.of(events.visibility())),
                    "Set its VisibilityTimeout to 60."));
        }
        if (dlq != null) {
            checks.add(retention(EVENTS_DLQ, dlq));
            timeLeft(events, dlq).ifPresent(checks::add);
        }
        return checks;
    }

    private static CheckResult redrive(QueueAttributes events, @Nullable QueueAttributes dlq) {
        if (dlq == null) {
            return CheckResult.failed(
                    EVENTS,
                    events.name()
                            + " has no redrive policy, so a refused event is received again and again until SQS deletes it.",
                    "Give it a RedrivePolicy with a dead-letter queue of the same type and a maxReceiveCount of 5.");
        }
        if (dlq.isFifo() != events.isFifo()) {
            return CheckResult.failed(
                    EVENTS,
                    "%s is a %s queue and its dead-letter queue %s a %s one, so SQS cannot move a message."
                            .formatted(events.name(), typeOf(events), dlq.name(), typeOf(dlq)),
                    "Name a " + typeOf(events) + " queue in its RedrivePolicy.");
        }
        return CheckResult.ok(EVENTS, events.name() + " moves refused events to " + dlq.name() + ".");
    }

    private static CheckResult retention(String name, QueueAttributes dlq) {
        if (dlq.retention() == null) {
            return CheckResult.ok(name, dlq.name() + " has no retention, as is normal in ElasticMQ.");
        }
        String keeps = dlq.name() + " has a retention of " + DurationFormat.of(dlq.retention());
        return dlq.retention().compareTo(MAX_RETENTION) < 0
                ? CheckResult.failed(name, keeps + ", where SQS allows 14 days.", setRetention(dlq, MAX_RETENTION))
                : CheckResult.ok(name, keeps + ".");
    }

    /** A standard message keeps its first enqueue time when it is moved. A FIFO message gets a new one. */
    private static Optional<CheckResult> timeLeft(QueueAttributes source, QueueAttributes dlq) {
        if (source.retention() == null || dlq.retention() == null || source.isFifo()) {
            return Optional.empty();
        }
        Duration left = dlq.retention().minus(source.retention());
        String detail =
                "A message keeps its first enqueue time, so one that waits all of its %s in %s has %s left in %s."
                        .formatted(
                                DurationFormat.of(source.retention()),
                                source.name(),
                                left.isPositive() ? DurationFormat.of(left) : "0 days",
                                dlq.name());
        if (left.isPositive()) {
            return Optional.of(CheckResult.ok(EVENTS_DLQ, detail));
        }
        boolean dlqCanKeepLonger = source.retention().compareTo(MAX_RETENTION) < 0;
        return Optional.of(CheckResult.failed(
                EVENTS_DLQ,
                "Its retention is no longer than its source's. " + detail,
                dlqCanKeepLonger ? setRetention(dlq, MAX_RETENTION) : setRetention(source, DEFAULT_RETENTION)));
    }

    private static String setRetention(QueueAttributes queue, Duration retention) {
        return "Set the MessageRetentionPeriod of %s to %d (%s)."
                .formatted(queue.name(), retention.toSeconds(), DurationFormat.of(retention));
    }

    private static String typeOf(QueueAttributes queue) {
        return queue.isFifo() ? "FIFO" : "standard";
    }
}
