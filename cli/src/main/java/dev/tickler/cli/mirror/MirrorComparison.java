package dev.tickler.cli.mirror;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The dead letters beside the SQS queue, as they were before any repair.
 *
 * @param foreign messages that are no copy of a dead letter of this database
 * @param unread messages that the queue counts but did not hand over, as when another reader has them
 */
record MirrorComparison(
        String queue,
        Map<String, Long> counts,
        int foreign,
        int unread,
        List<Item> items,
        @Nullable Repair repair) {
    /** Whether its workflow is running is null if Temporal did not say. */
    record Item(
            String id,
            String tenantId,
            String contractId,
            DeadLetterMatch.State state,
            @Nullable Boolean workflowRunning,
            List<Held> copies) {}

    /** It never expires in a queue with no retention. */
    record Held(String messageId, Instant sentAt, @Nullable Instant expiresAt) {}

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
