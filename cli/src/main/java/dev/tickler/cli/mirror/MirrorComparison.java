package dev.tickler.cli.mirror;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of comparing the dead letters with the SQS queue, as they were before any repair.
 *
 * @param foreign messages that are not copies of dead letters in this database
 * @param unread messages that the queue counts but did not return, as when another reader has them
 */
record MirrorComparison(
        String queue,
        Map<String, Long> counts,
        int foreign,
        int unread,
        List<Item> items,
        @Nullable Repair repair) {
    /** One dead letter. {@code workflowRunning} is null if Temporal did not answer. */
    record Item(
            String id,
            String tenantId,
            String contractId,
            DeadLetterMatch.State state,
            @Nullable Boolean workflowRunning,
            List<Copy> copies) {}

    /** One copy in the queue. {@code expiresAt} is null if the queue has no retention. */
    record Copy(String messageId, Instant sentAt, @Nullable Instant expiresAt) {}

    record Repair(int sent, int deleted) {}

    static Map<String, Long> count(List<Item> items) {
        Map<String, Long> counts = new LinkedHashMap<>();
        counts.put(
                "open",
                items.stream()
                        .filter(item -> item.state() != DeadLetterMatch.State.RESOLVED)
                        .count());
        for (DeadLetterMatch.State state : DeadLetterMatch.State.values()) {
            counts.put(
                    state.toString(),
                    items.stream().filter(item -> item.state() == state).count());
        }
        return counts;
    }

    boolean lacksACopy() {
        return repair == null
                && items.stream()
                        .anyMatch(item -> item.state() == DeadLetterMatch.State.MISSING
                                || item.state() == DeadLetterMatch.State.EXPIRING);
    }
}
