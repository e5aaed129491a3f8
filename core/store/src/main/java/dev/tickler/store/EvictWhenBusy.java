package dev.tickler.store;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/**
 * Evicts a SQLite connection whose BEGIN timed out. Its driver assumes that a transaction is open, and would commit
 * each later statement separately.
 */
final class EvictWhenBusy implements SQLExceptionOverride {
    private static final int SQLITE_BUSY = 5;

    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException e) {
        return e.getErrorCode() == SQLITE_BUSY
                ? SQLExceptionOverride.Override.MUST_EVICT
                : SQLExceptionOverride.Override.CONTINUE_EVICT;
    }
}
