package dev.tickler.store;

import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.plan.Planner.PassedSteps;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A contract planned anew, and what differs from before.
 *
 * @param before null for a new contract
 */
record Revision(@Nullable Dossier before, Dossier after) {
    static Revision of(@Nullable Dossier before, Contract contract, PassedSteps passedSteps, Instant now) {
        return new Revision(
                before,
                new Dossier(
                        contract,
                        Planner.plan(contract, before == null ? List.of() : before.reminders(), passedSteps, now)));
    }

    List<Change> changes() {
        Map<ReminderId, Reminder> known = before == null
                ? Map.of()
                : before.reminders().stream().collect(toMap(Reminder::id, reminder -> reminder));
        return after.reminders().stream()
                .map(reminder -> new Change(known.get(reminder.id()), reminder))
                .filter(Change::happened)
                .toList();
    }

    /** Empty if the contract's workflow would do just as it is doing. */
    Optional<Nudge> nudge(Instant now) {
        Dossier old = before;
        if (old == null) {
            return after.nudge(now);
        }
        if (after.hasTheAgendaOf(old, now)) {
            return Optional.empty();
        }
        return after.nudge(now)
                .or(() -> old.nudge(now).map(last -> Nudge.renewalEnded(last.contract(), last.neededAt())));
    }
}
