package dev.tickler.store;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Renewal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Converts values to and from their columns. */
final class Columns {
    static final JsonMapper JSON = JsonMapper.builder().build();

    private Columns() {}

    static @Nullable Long millis(@Nullable Instant instant) {
        return instant == null ? null : instant.toEpochMilli();
    }

    static @Nullable String text(@Nullable Object value) {
        return value == null ? null : value.toString();
    }

    static Instant instant(ResultSet row, String column) throws SQLException {
        return Instant.ofEpochMilli(row.getLong(column));
    }

    static @Nullable Instant instantOrNull(ResultSet row, String column) throws SQLException {
        Instant instant = instant(row, column);
        return row.wasNull() ? null : instant;
    }

    static <T> @Nullable T parsedOrNull(ResultSet row, String column, Function<String, T> parser) throws SQLException {
        String value = row.getString(column);
        return value == null ? null : parser.apply(value);
    }

    static Renewal renewal(ResultSet row) throws SQLException {
        return new Renewal(
                LocalDate.parse(row.getString("renewal_date")),
                LocalDate.parse(row.getString("deadline")),
                ZoneId.of(row.getString("time_zone")));
    }

    static @Nullable Reason reasonOrNull(ResultSet row, String column) throws SQLException {
        return parsedOrNull(row, column, code -> EnumCodes.parse(Reason.class, code));
    }
}
