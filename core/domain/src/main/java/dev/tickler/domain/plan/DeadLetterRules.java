package dev.tickler.domain.plan;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.function.Predicate.not;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.Reason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;

/** Opens and closes dead letters according to what happened to the contract's other reminders. */
final class DeadLetterRules {
    private static final Comparator<Reminder> BY_TIME = comparing(
                    (Reminder reminder) -> reminder.plan().dueAt())
            .thenComparing(reminder -> reminder.id().value());

    private DeadLetterRules() {}

    /** The dead letters whose address has since been reached. */
    static List<Reminder> toClose(Collection<Reminder> reminders) {
        return reminders.stream()
                .filter(reminder -> reminder.is(ReminderState.DEAD_LETTERED) && reminder.isSupersededByOneOf(reminders))
                .toList();
    }

    /** The last reminder that bounced, for each step that has finished without reaching anyone. */
    static List<Reminder> toOpen(Collection<Reminder> reminders) {
        if (reminders.stream().noneMatch(Reminder::didNotArrive)) {
            return List.of();
        }
        return reminders.stream()
                .collect(groupingBy(reminder ->
                        List.of(reminder.key().renewalDate(), reminder.key().step())))
                .values()
                .stream()
                .map(DeadLetterRules::latestForEachAddress)
                .filter(step -> step.stream().allMatch(DeadLetterRules::reachedNobody))
                .flatMap(step -> step.stream()
                        .filter(reminder ->
                                reminder.didNotArrive() && reminder.plan().withdrawn() == null)
                        .filter(reminder -> !reminder.isSupersededByOneOf(reminders))
                        .max(BY_TIME)
                        .stream())
                .toList();
    }

    private static Collection<Reminder> latestForEachAddress(List<Reminder> step) {
        return step.stream()
                .filter(not(Reminder::isWithdrawn))
                .collect(toMap(
                        reminder -> reminder.key().address(),
                        reminder -> reminder,
                        BinaryOperator.maxBy(comparingInt(
                                (Reminder reminder) -> reminder.key().repeat()))))
                .values();
    }

    /** A closed dead letter does not count, because somebody has dealt with that step. */
    private static boolean reachedNobody(Reminder reminder) {
        return reminder.didNotArrive()
                || (reminder.is(ReminderState.SKIPPED)
                        && reminder.deadLetter() == null
                        && !reminder.is(ReminderState.SKIPPED, Reason.SAME_DAY));
    }
}
