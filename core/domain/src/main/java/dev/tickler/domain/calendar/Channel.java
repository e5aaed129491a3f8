package dev.tickler.domain.calendar;

import dev.tickler.domain.EnumCodes;
import java.time.Instant;
import java.time.ZoneId;

public enum Channel {
    EMAIL,
    SMS;

    /** The first moment, from this instant on, at which the channel may be used. */
    public Instant earliest(Instant instant, ZoneId zone) {
        return this == SMS ? SmsHours.earliest(instant, zone) : instant;
    }

    @Override
    public String toString() {
        return EnumCodes.of(this);
    }
}
