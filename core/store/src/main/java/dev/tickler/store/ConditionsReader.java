package dev.tickler.store;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.DatabaseRestore;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Reminder;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Reads the facts from outside a contract that planning and claiming depend on, with a few queries for a whole batch. */
@Component
public final class ConditionsReader {
    private final SuppressionRepository suppressions;
    private final PauseRepository pauses;
    private final RestoreService restores;
    private final ConfiguredChannels channels;

    ConditionsReader(
            SuppressionRepository suppressions,
            PauseRepository pauses,
            RestoreService restores,
            ConfiguredChannels channels) {
        this.suppressions = suppressions;
        this.pauses = pauses;
        this.restores = restores;
        this.channels = channels;
    }

    Function<Contract, PlanningConditions> read(List<Contract> contracts) {
        SuppressionRepository.Snapshot suppressed =
                suppressions.snapshotOf(contracts.stream().flatMap(ConditionsReader::addressesOf));
        Set<Channel> configured = channels.current();
        DatabaseRestore restore = restores.latest().orElse(null);
        return contract -> {
            Map<String, Reason> reasons = new HashMap<>();
            addressesOf(contract)
                    .forEach(address -> suppressed
                            .reasonFor(contract.key().tenantId(), address)
                            .ifPresent(reason -> reasons.put(address, reason)));
            return new PlanningConditions(reasons, configured, restore);
        };
    }

    /** The returned function takes a reminder and the contract's other reminders to the same address. */
    BiFunction<Reminder, List<Reminder>, ClaimConditions> readClaimConditions(Collection<Reminder> reminders) {
        Set<String> paused = pauses.all().keySet();
        SuppressionRepository.Snapshot suppressed = suppressions.snapshotOf(
                reminders.stream().map(reminder -> reminder.key().address()));
        DatabaseRestore restore = restores.latest().orElse(null);
        return (reminder, sameAddress) -> new ClaimConditions(
                PauseRepository.isPaused(paused, reminder),
                suppressed
                        .reasonFor(
                                reminder.key().contract().tenantId(),
                                reminder.key().address())
                        .orElse(null),
                restore,
                sameAddress);
    }

    private static Stream<String> addressesOf(Contract contract) {
        return Optional.ofNullable(contract.terms()).stream().flatMap(ContractTerms::addresses);
    }

    /** Reads what keeps messages from these addresses, with two queries for any number of them. */
    public BlockedAddresses blockedAmong(Stream<String> addresses) {
        return new BlockedAddresses(suppressions.snapshotOf(addresses), channels.current());
    }
}
