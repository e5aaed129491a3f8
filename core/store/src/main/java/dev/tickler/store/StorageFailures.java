package dev.tickler.store;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.transaction.TransactionSystemException;

/** Remembers that a write failed because of the disk. Small writes can still succeed then, so they prove nothing. */
final class StorageFailures {
    private static final Duration MEMORY = Duration.ofSeconds(30);

    /** PostgreSQL's disk_full and io_error. */
    private static final Set<String> POSTGRES_STATES = Set.of("53100", "58030");

    /** SQLITE_READONLY, SQLITE_IOERR and SQLITE_FULL. */
    private static final Set<Integer> SQLITE_CODES = Set.of(8, 10, 13);

    private volatile Instant latest = Instant.MIN;

    void note(RuntimeException failure) {
        // SQLite rolls back by itself when the disk is full. The rollback that follows fails, and hides the cause.
        Throwable original = failure instanceof TransactionSystemException rollback
                ? requireNonNullElse(rollback.getApplicationException(), failure)
                : failure;
        if (NestedExceptionUtils.getMostSpecificCause(original) instanceof SQLException cause
                && (SQLITE_CODES.contains(cause.getErrorCode())
                        || POSTGRES_STATES.contains(String.valueOf(cause.getSQLState())))) {
            latest = Instant.now();
        }
    }

    boolean hasRecent(Instant now) {
        return now.isBefore(latest.plus(MEMORY));
    }
}
