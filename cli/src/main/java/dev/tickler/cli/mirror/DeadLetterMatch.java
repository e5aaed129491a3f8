package dev.tickler.cli.mirror;

import static java.util.Comparator.comparing;

import dev.tickler.domain.EnumCodes;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One dead letter and its copies in SQS.
 *
 * @param failedAt null if it is closed
 * @param freshSince a copy sent before this is due for a refresh, and will soon expire by itself
 */
record DeadLetterMatch(@Nullable Instant failedAt, List<QueuedCopy> copies, Instant freshSince) {
    /** In order of urgency. */
    enum State {
        MISSING,
        EXPIRING,
        DOUBLED,
        RESOLVED,
        PRESENT;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    State state() {
        if (failedAt == null) {
            return State.RESOLVED;
        }
        if (needsACopy()) {
            return copies.stream().anyMatch(this::isOfThisFailure) ? State.EXPIRING : State.MISSING;
        }
        return copies.stream().filter(this::isFresh).count() > 1 ? State.DOUBLED : State.PRESENT;
    }

    boolean needsACopy() {
        return failedAt != null && copyToKeep().isEmpty();
    }

    /** Returns the copies that can be deleted, once any missing copy has been sent. */
    List<QueuedCopy> surplus() {
        Optional<QueuedCopy> copyToKeep = copyToKeep();
        return copies.stream()
                .filter(copy -> !copyToKeep.equals(Optional.of(copy)))
                .toList();
    }

    private Optional<QueuedCopy> copyToKeep() {
        return copies.stream()
                .filter(this::isOfThisFailure)
                .filter(this::isFresh)
                .max(comparing(QueuedCopy::sentAt));
    }

    private boolean isOfThisFailure(QueuedCopy copy) {
        return copy.failedAt().equals(failedAt);
    }

    private boolean isFresh(QueuedCopy copy) {
        return !copy.sentAt().isBefore(freshSince);
    }
}
