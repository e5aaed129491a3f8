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

/** The dead letters that follow from a contract's other reminders, and those that the others make needless. */
final class DeadLetterRules {
    private static final Comparator<Reminder> BY_TIME = comparing(
                    (Reminder reminder) -> reminder.plan().dueAt())
            .thenComparing(reminder -> reminder.id().value());

    private DeadLetterRules() {}

    /** The dead letters whose address has since been reached. */
    static List<Reminder> toClose(Collection<Reminder> ledger) {
        return ledger.stream()
                .filter(reminder -> reminder.is(ReminderState.DEAD_LETTERED) && reminder.wasOvertakenByOneOf(ledger))
                .toList();
    }

    /** For each step that has run its course without reaching anyone, the last reminder that bounced. */
    static List<Reminder> toOpen(Collection<Reminder> ledger) {
        if (ledger.stream().noneMatch(Reminder::didNotArrive)) {
            return List.of();
        }
        return ledger.stream()
                .collect(groupingBy(reminder ->
                        List.of(reminder.key().renewalDate(), reminder.key().step())))
                .values()
                .stream()
                .map(DeadLetterRules::latestForEachAddress)
                .filter(step -> step.stream().allMatch(DeadLetterRules::cameToNothing))
                .flatMap(step -> step.stream()
                        .filter(reminder ->
                                reminder.didNotArrive() && reminder.plan().withdrawn() == null)
                        .filter(reminder -> !reminder.wasOvertakenByOneOf(ledger))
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

    /** A dead letter that has been closed shows that the step has been dealt with. */
    private static boolean cameToNothing(Reminder reminder) {
        return reminder.didNotArrive()
                || (reminder.is(ReminderState.SKIPPED)
                        && reminder.deadLetter() == null
                        && !reminder.is(ReminderState.SKIPPED, Reason.SAME_DAY));
    }
}
