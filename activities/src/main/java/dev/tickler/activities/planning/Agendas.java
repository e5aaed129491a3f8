package dev.tickler.activities.planning;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.access.KeyNames;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.Stop;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.domain.reminder.State;
import dev.tickler.store.Dossier;
import dev.tickler.store.Store;
import dev.tickler.workflows.renewal.Agenda;
import dev.tickler.workflows.renewal.ContractRef;
import dev.tickler.workflows.renewal.Errand;
import dev.tickler.workflows.renewal.PlanningActivities;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a renewal's workflow what to do and when, from the store. */
public final class Agendas implements PlanningActivities {
    /** Keeps histories small when a contract has many recipients. All that fall due together still fit. */
    private static final int MOST_ERRANDS = 201;

    private final Store store;
    private final Arming arming;
    private final InstantSource clock;

    public Agendas(Store store, Arming arming, InstantSource clock) {
        this.store = store;
        this.arming = arming;
        this.clock = clock;
    }

    @Override
    public Agenda readAgenda(ContractRef contract) {
        return store.reviewer()
                .review(contract.key())
                .map(this::agendaOf)
                .orElse(new Agenda("No such contract is in the store.", null, null, List.of(), null));
    }

    @Override
    public void stopRenewal(ContractRef contract, LocalDate renewalDate) {
        Stop stop = new Stop(renewalDate, Reason.WORKFLOW_CANCELLED, clock.instant(), KeyNames.TEMPORAL, null);
        store.planning().stop(contract.key(), stop);
    }

    private Agenda agendaOf(Dossier dossier) {
        Instant now = clock.instant();
        Optional<Renewal> renewal = dossier.contract().upcomingRenewal(now);
        List<Errand> errands = dossier.pending().stream()
                .map(this::errandFor)
                .sorted(comparing(Errand::startAt))
                .toList();
        // No worker polls the queue of a channel without a provider, so the planner decides on those when they are due.
        Set<Channel> channels = store.configuredChannels().current();
        Optional<Instant> reviewAt = Stream.concat(
                        errands.stream().skip(MOST_ERRANDS).map(Errand::startAt),
                        errands.stream()
                                .filter(errand -> !channels.contains(errand.channel()))
                                .map(Errand::dueAt))
                .min(naturalOrder());
        return new Agenda(
                summaryOf(dossier.contract(), now),
                renewal.map(Renewal::date).orElse(null),
                renewal.map(Renewal::deadline).orElse(null),
                errands.stream()
                        .limit(MOST_ERRANDS)
                        .filter(errand -> channels.contains(errand.channel())
                                && reviewAt.filter(errand.startAt()::isAfter).isEmpty())
                        .toList(),
                reviewAt.or(() -> dossier.rollsOverAt(now)).orElse(null));
    }

    private Errand errandFor(Reminder reminder) {
        Instant at = requireNonNull(reminder.status().nextAt());
        Slot slot = reminder.slot();
        String what = (slot.channel() == Channel.SMS ? "SMS" : "Email") + ", step " + slot.step();
        if (!reminder.is(State.SCHEDULED)) {
            return new Errand(
                    Errand.Kind.SETTLE,
                    reminder.id().value(),
                    slot.channel(),
                    at,
                    at,
                    what + ": find out whether it went");
        }
        String why = reminder.status().reason() == null
                ? ""
                : " (" + reminder.status().reason() + ")";
        Instant startAt = at.minus(arming.leadFor(slot.contract()));
        return new Errand(
                Errand.Kind.SEND, reminder.id().value(), slot.channel(), startAt, at, what + ", due " + at + why);
    }

    /** The workflow may sleep past the current renewal's date, so these words must stay true after it. */
    private static String summaryOf(Contract contract, Instant now) {
        Optional<String> passed = contract.currentRenewal(now)
                .filter(current -> current.isClosed(now))
                .map(current ->
                        "The deadline for the renewal of " + current.date() + " passed on " + current.deadline() + ".");
        Optional<String> upcoming = contract.upcomingRenewal(now)
                .map(next -> "The next deadline is " + next.deadline() + ", for the renewal of " + next.date()
                        + contract.stopOf(next.date())
                                .map(stop -> "; its reminders are stopped (" + stop.reason() + ").")
                                .orElse("."));
        return Stream.concat(passed.stream(), upcoming.stream())
                .reduce((first, second) -> first + " " + second)
                .orElse(contract.cancelled() ? "The contract is cancelled." : "The contract has no deadline ahead.");
    }
}
