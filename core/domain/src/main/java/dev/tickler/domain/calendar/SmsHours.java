package dev.tickler.domain.calendar;

import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** The hours in which an SMS may be sent: from 08:00 to 21:00 local time. */
public final class SmsHours {
    private static final LocalTime OPEN = LocalTime.of(8, 0);
    private static final LocalTime CLOSE = LocalTime.of(21, 0);

    private SmsHours() {}

    /** The instant itself if an SMS may go then, or else the next morning. */
    public static Instant earliest(Instant instant, ZoneId zone) {
        ZonedDateTime local = instant.atZone(zone);
        if (local.toLocalTime().isBefore(OPEN)) {
            return local.with(OPEN).toInstant();
        }
        return local.toLocalTime().isBefore(CLOSE)
                ? instant
                : local.plusDays(1).with(OPEN).toInstant();
    }

    public static Instant closeOn(Instant instant, ZoneId zone) {
        return instant.atZone(zone).with(CLOSE).toInstant();
    }
}
