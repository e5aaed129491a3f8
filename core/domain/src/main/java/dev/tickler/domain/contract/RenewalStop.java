package dev.tickler.domain.contract;

import dev.tickler.domain.Reason;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * An acknowledgement or a waiver of one renewal, which cancels its remaining reminders. Later renewals are not
 * affected.
 *
 * @param by the name of a key, or whether a recipient or the owner followed a link; null if that was not recorded
 * @param reminderId the reminder whose link was followed, which identifies the person without naming them
 */
public record RenewalStop(
        LocalDate renewalDate,
        Reason reason,
        Instant at,
        @Nullable String by,
        @Nullable String reminderId) {

    public boolean isAcknowledgement() {
        return reason == Reason.ACKNOWLEDGED;
    }
}
