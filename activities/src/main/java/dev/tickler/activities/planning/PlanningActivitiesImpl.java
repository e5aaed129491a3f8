package dev.tickler.activities.planning;

import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;
import static java.util.Objects.requireNonNull;

import dev.tickler.domain.Reason;
import dev.tickler.domain.access.KeyNames;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.ConfiguredChannels;
import dev.tickler.store.ContractEditor;
import dev.tickler.store.ContractReviewer;
import dev.tickler.store.ContractWithReminders;
import dev.tickler.workflows.TaskQueues;
import dev.tickler.workflows.renewal.ContractRef;
import dev.tickler.workflows.renewal.PlanningActivities;
import dev.tickler.workflows.renewal.ReminderTask;
import dev.tickler.workflows.renewal.RenewalSchedule;
import io.temporal.spring.boot.ActivityImpl;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Tells a renewal's workflow what to do and when, from the store. */
@Component
@ActivityImpl(taskQueues = TaskQueues.WORKFLOWS)
public final class PlanningActivitiesImpl implements PlanningActivities {
    /** Keeps histories small when a contract has many recipients. All that fall due together still fit. */
    private static final int MAX_TASKS = 201;

    private static final RenewalSchedule NO_CONTRACT =
            RenewalSchedule.withoutTasks("No such contract is in the store.");

    private final ContractReviewer reviewer;
    private final ContractEditor editor;
    private final ConfiguredChannels configuredChannels;
    private final SendLeadTime leadTime;
    private final InstantSource clock;

    public PlanningActivitiesImpl(
            ContractReviewer reviewer,
            ContractEditor editor,
            ConfiguredChannels configuredChannels,
            SendLeadTime leadTime,
            InstantSource clock) {
        this.reviewer = reviewer;
        this.editor = editor;
        this.configuredChannels = configuredChannels;
        this.leadTime = leadTime;
        this.clock = clock;
    }

    @Override
    public RenewalSchedule loadSchedule(ContractRef contract) {
        return reviewer.findOpen(contract.key())
                .map(stored -> scheduleOf(stored, reviewer.needsReview(stored)))
                .orElse(NO_CONTRACT);
    }

    @Override
    public RenewalSchedule updatePlan(ContractRef contract) {
        return reviewer.review(contract.key())
                .map(stored -> scheduleOf(stored, false))
                .orElse(NO_CONTRACT);
    }

    @Override
    public void stopRenewal(ContractRef contract, LocalDate renewalDate) {
        RenewalStop stop =
                new RenewalStop(renewalDate, Reason.WORKFLOW_CANCELLED, clock.instant(), KeyNames.TEMPORAL, null);
        editor.stop(contract.key(), stop);
    }

    private RenewalSchedule scheduleOf(ContractWithReminders stored, boolean needsPlanning) {
        Instant now = clock.instant();
        Optional<Renewal> renewal = stored.contract().upcomingRenewal(now);
        List<ReminderTask> tasks = stored.pending().stream()
                .map(this::taskFor)
                .sorted(comparing(ReminderTask::startAt))
                .toList();
        // No worker polls the queue of a channel without a provider, so the planner decides on those when they are due.
        Set<Channel> channels = configuredChannels.current();
        Optional<Instant> reviewAt = Stream.concat(
                        tasks.stream().skip(MAX_TASKS).map(ReminderTask::startAt),
                        tasks.stream()
                                .filter(task -> !channels.contains(task.channel()))
                                .map(ReminderTask::dueAt))
                .min(naturalOrder());
        return new RenewalSchedule(
                summaryOf(stored.contract(), now),
                renewal.map(Renewal::date).orElse(null),
                renewal.map(Renewal::deadline).orElse(null),
                tasks.stream()
                        .limit(MAX_TASKS)
                        .filter(task -> channels.contains(task.channel())
                                && reviewAt.filter(task.startAt()::isAfter).isEmpty())
                        .toList(),
                reviewAt.or(() -> stored.rollsOverAt(now)).orElse(null),
                needsPlanning);
    }

    private ReminderTask taskFor(Reminder reminder) {
        Instant at = requireNonNull(reminder.status().nextAt());
        ReminderKey key = reminder.key();
        String what = (key.channel() == Channel.SMS ? "SMS" : "Email") + ", step " + key.step();
        if (!reminder.is(ReminderState.SCHEDULED)) {
            return new ReminderTask(
                    ReminderTask.Kind.RESOLVE_OUTCOME,
                    reminder.id().value(),
                    key.channel(),
                    at,
                    at,
                    what + ": find out whether it went");
        }
        String why = reminder.status().reason() == null
                ? ""
                : " (" + reminder.status().reason() + ")";
        // The backlog must be free to send a parked reminder, so its activity starts only when the deadline ends.
        Instant startAt = reminder.isParked() ? at : at.minus(leadTime.leadFor(key.contract()));
        return new ReminderTask(
                ReminderTask.Kind.SEND, reminder.id().value(), key.channel(), startAt, at, what + ", due " + at + why);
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
