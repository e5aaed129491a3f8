package dev.tickler.starter.contracts;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.coverage.UncoveredReason;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One renewal of a contract, and whether anyone knows of it.
 *
 * @param reason null unless the renewal is uncovered or was missed
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RenewalCoverage(
        LocalDate renewalDate,
        LocalDate deadline,
        boolean deadlinePassed,
        Coverage coverage,
        @Nullable UncoveredReason reason) {

    public static RenewalCoverage of(RenewalStatus status, Instant now) {
        Renewal renewal = status.renewal();
        return new RenewalCoverage(
                renewal.date(), renewal.deadline(), renewal.isClosed(now), status.coverage(), status.reason());
    }

    /** Whether it was missed and is alerted on, which lasts until an operator acknowledges or waives it. */
    public boolean wasMissedWithAnAlert() {
        return coverage == Coverage.MISSED && reason != UncoveredReason.ARRIVED_LATE;
    }

    /** Each contract's current renewal, which is the first whose date has not passed. The list is in order of date. */
    public static Map<ContractKey, RenewalCoverage> currentOf(List<RenewalStatus> renewals, Instant now) {
        return renewals.stream()
                .filter(status -> !status.renewal().hasPassed(now))
                .collect(toMap(RenewalStatus::contract, status -> of(status, now), (first, later) -> first));
    }
}
