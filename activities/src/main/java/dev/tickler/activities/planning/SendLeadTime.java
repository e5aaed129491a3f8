package dev.tickler.activities.planning;

import dev.tickler.domain.Hashes;
import dev.tickler.domain.contract.ContractKey;
import java.time.Duration;
import java.util.HexFormat;

/**
 * How long before its due time a send activity starts. Temporal needs milliseconds to start each one, which would add
 * up to minutes when thousands are due at 09:00. So the starts are spread over the minutes before.
 */
public record SendLeadTime(Duration shortestLead, Duration longestLead) {
    public static final SendLeadTime DEFAULT = new SendLeadTime(Duration.ofMinutes(1), Duration.ofMinutes(10));

    /** The same for all of a contract's reminders, so that those of one step share a timer. */
    Duration leadFor(ContractKey contract) {
        long hash = HexFormat.fromHexDigitsToLong(Hashes.of(contract.toString()), 0, 12);
        return shortestLead.plusMillis(hash % (longestLead.minus(shortestLead).toMillis() + 1));
    }
}
