package dev.tickler.domain.contract;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A message from a CRM or billing system.
 *
 * @param terms what the contract now looks like, or null if it is cancelled
 * @param fingerprint tells a repeat of this event from another event under the same id
 */
public record ContractEvent(
        String eventId,
        ContractKey contract,
        Instant occurredAt,
        @Nullable ContractTerms terms,
        String fingerprint) {
    /** The prefix of the id of an event that an import made from a row without a timestamp. */
    public static final String FILE_ROW = "tickler-row-";

    public boolean cancels() {
        return terms == null;
    }
}
