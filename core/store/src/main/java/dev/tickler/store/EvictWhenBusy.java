package dev.tickler.store;

import com.zaxxer.hikari.SQLExceptionOverride;
import java.sql.SQLException;

/** After a BEGIN that timed out, SQLite's driver believes in a transaction that is not there, and commits piecemeal. */
final class EvictWhenBusy implements SQLExceptionOverride {
    private static final int SQLITE_BUSY = 5;

    @java.lang.Override
    public SQLExceptionOverride.Override adjudicate(SQLException e) {
        return e.getErrorCode() == SQLITE_BUSY
                ? SQLExceptionOverride.Override.MUST_EVICT
                : SQLExceptionOverride.Override.CONTINUE_EVICT;
    }
}
