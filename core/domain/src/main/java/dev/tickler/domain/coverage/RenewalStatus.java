package dev.tickler.domain.coverage;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractKey;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A renewal with its coverage, as the store keeps it.
 *
 * @param owner the email address of the contract's owner
 * @param reason null unless the renewal is uncovered or was missed
 * @param nextReminderAt when the next reminder that can reach a recipient is due
 * @param reviewAt when to derive the coverage again, which is when the deadline ends; null after that review
 */
public record RenewalStatus(
        ContractKey contract,
        Renewal renewal,
        @Nullable String owner,
        Coverage coverage,
        @Nullable UncoveredReason reason,
        @Nullable Instant acknowledgedAt,
        @Nullable Instant nextReminderAt,
        @Nullable Instant reviewAt) {}
