package dev.tickler.store;

import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.coverage.CoverageRules;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Conditions;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A contract as a transaction found it, and as it is to be stored. */
record Revision(Dossier before, Dossier after) {
    static Revision unchanged(Dossier dossier) {
        return new Revision(dossier, dossier);
    }

    static Revision edited(Dossier before, Contract contract) {
        return new Revision(before, new Dossier(contract, before.reminders(), before.renewals()));
    }

    /** Before it, the contract is taken to have had no terms. */
    static Revision added(Contract contract) {
        return edited(new Dossier(contract.erase(), List.of(), List.of()), contract);
    }

    /** With the reminders and the coverage that the contract should now have. */
    Revision planned(Conditions conditions, PassedSteps passedSteps, Instant now) {
        Contract contract = after.contract();
        boolean arrives = before.contract().terms() == null;
        List<Reminder> reminders = Planner.plan(
                contract, after.reminders(), conditions, arrives ? passedSteps.onArrival() : passedSteps, now);
        List<RenewalStatus> renewals =
                new CoverageRules(contract, reminders, conditions, now).statuses(after.renewals());
        return new Revision(before, new Dossier(contract, reminders, renewals));
    }

    boolean changesAnything() {
        return !changes().isEmpty() || !after.renewals().equals(before.renewals());
    }

    List<Change> changes() {
        Map<ReminderId, Reminder> known =
                before.reminders().stream().collect(toMap(Reminder::id, reminder -> reminder));
        return after.reminders().stream()
                .map(reminder -> new Change(known.get(reminder.id()), reminder))
                .filter(Change::happened)
                .toList();
    }

    Stream<RenewalStatus> changedRenewals() {
        return after.renewals().stream().filter(not(new HashSet<>(before.renewals())::contains));
    }

    Stream<RenewalStatus> removedRenewals() {
        Set<LocalDate> kept =
                after.renewals().stream().map(status -> status.renewal().date()).collect(toSet());
        return before.renewals().stream()
                .filter(status -> !kept.contains(status.renewal().date()));
    }

    /** Empty if the contract's workflow would do just as it is doing. */
    Optional<Nudge> nudge(Instant now) {
        if (after.hasTheAgendaOf(before, now)) {
            return Optional.empty();
        }
        return after.nudge(now)
                .or(() -> before.nudge(now).map(last -> Nudge.renewalEnded(last.contract(), last.neededAt())));
    }
}
