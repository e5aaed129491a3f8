package dev.tickler.store;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.Conditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Restore;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads the facts from outside a contract that planning and claiming depend on, with a few queries for a whole batch. */
final class ConditionsReader {
    private final Suppressions suppressions;
    private final Pauses pauses;
    private final Restores restores;
    private final ConfiguredChannels channels;

    ConditionsReader(Suppressions suppressions, Pauses pauses, Restores restores, ConfiguredChannels channels) {
        this.suppressions = suppressions;
        this.pauses = pauses;
        this.restores = restores;
        this.channels = channels;
    }

    Function<Contract, Conditions> read(List<Contract> contracts) {
        Suppressions.Snapshot suppressed =
                suppressions.concerning(contracts.stream().flatMap(ConditionsReader::addressesOf));
        Set<Channel> configured = channels.current();
        Restore restore = restores.latest().orElse(null);
        return contract -> {
            Map<String, Reason> reasons = new HashMap<>();
            addressesOf(contract)
                    .forEach(address -> suppressed
                            .reasonFor(contract.key().tenantId(), address)
                            .ifPresent(reason -> reasons.put(address, reason)));
            return new Conditions(reasons, configured, restore);
        };
    }

    /** Takes a reminder, and the contract's other reminders to its address. */
    BiFunction<Reminder, List<Reminder>, Barriers> readBarriers(Collection<Reminder> reminders) {
        Set<String> paused = pauses.all().keySet();
        Suppressions.Snapshot suppressed = suppressions.concerning(
                reminders.stream().map(reminder -> reminder.slot().address()));
        Restore restore = restores.latest().orElse(null);
        return (reminder, sameAddress) -> new Barriers(
                Pauses.cover(paused, reminder),
                suppressed
                        .reasonFor(
                                reminder.slot().contract().tenantId(),
                                reminder.slot().address())
                        .orElse(null),
                restore,
                sameAddress);
    }

    private static Stream<String> addressesOf(Contract contract) {
        return Optional.ofNullable(contract.terms()).stream().flatMap(Terms::addresses);
    }
}
