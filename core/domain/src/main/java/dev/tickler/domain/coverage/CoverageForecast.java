package dev.tickler.domain.coverage;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Reminder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The coverage that a contract would have on arrival, if no address were suppressed and every channel had a provider. */
public final class CoverageForecast {
    private CoverageForecast() {}

    /**
     * Empty if the contract has no renewal to come.
     *
     * @param forecast what the planner would send for at least the first renewal whose deadline is ahead
     */
    public static Optional<RenewalStatus> ofCurrentRenewal(Contract contract, List<Reminder> forecast, Instant asOf) {
        return new CoverageRules(contract, forecast, PlanningConditions.NORMAL, asOf)
                .statuses(List.of()).stream().findFirst();
    }
}
