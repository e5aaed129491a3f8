package dev.tickler.store.model;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.ContractWithReminders;
import dev.tickler.store.model.SimulatedProvider.SentMessage;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Checks the guarantees. It knows what users did, what was really sent and what the lists show, and uses none of the
 * planner's code. The guarantees about coverage are in {@link CoverageOracle}.
 */
final class Oracle {
    private final SimulatedSystem system;
    private final List<String> violations = new ArrayList<>();
    private Map<ReminderId, Reminder> openDeadLetters = Map.of();

    Oracle(SimulatedSystem system) {
        this.system = system;
        system.onSend = this::checkMessage;
    }

    List<String> violations() {
        Map<ReminderId, Reminder> stillOpen = new HashMap<>();
        for (ModelContract contract : system.contracts) {
            ContractWithReminders listed =
                    system.store.editor().find(contract.key).orElseThrow();
            new CoverageOracle(system, contract, listed, this::expect).check();
            listed.reminders().stream()
                    .filter(reminder -> reminder.is(ReminderState.DEAD_LETTERED))
                    .forEach(reminder -> stillOpen.put(reminder.id(), reminder));
        }
        openDeadLetters.values().stream()
                .filter(deadLetter ->
                        !stillOpen.containsKey(deadLetter.id()) && !system.decided.contains(deadLetter.id()))
                .forEach(this::checkClosing);
        openDeadLetters = stillOpen;
        return violations;
    }

    /** Runs at the moment of each send, so it sees what was known then. */
    private void checkMessage(SentMessage message) {
        ReminderKey key = message.key;
        ModelContract contract = liveContract(key.contract()).orElse(null);
        expect(contract != null, "It went after a cancel or an erasure", message);
        if (contract == null) {
            return;
        }
        expect(!system.optedOut.contains(key.address()), "It went after an opt-out", message);
        expect(!system.paused, "It went during a pause", message);
        expect(!contract.isStopped(key.renewalDate()), "It went after an acknowledgement or a waiver", message);
        expect(contract.writesTo(key.address()), "It went to an address that the contract lacks", message);
        expect(message.deadline.equals(contract.deadlineOf(key.renewalDate())), "It gave a wrong deadline", message);
        expect(!contract.dayOf(message.at).isAfter(message.deadline), "It went after the deadline", message);
        expect(!message.at.isBefore(message.dueAt), "It went early", message);
        system.provider.messages.stream()
                .filter(earlier -> earlier.arrived() && earlier.isAbout(contract.key, key.renewalDate()))
                .filter(earlier -> earlier.key.address().equals(key.address()))
                .forEach(earlier -> checkNotTwice(contract, earlier, message));
    }

    private void checkNotTwice(ModelContract contract, SentMessage earlier, SentMessage message) {
        LocalDate today = contract.dayOf(message.at);
        boolean sameDay = contract.dayOf(earlier.at).equals(today);
        boolean corrects = !earlier.deadline.equals(message.deadline);
        if (earlier.reminderId.equals(message.reminderId)) {
            // After a restore, the provider's log goes back 30 days, and a step that was moved since may go again.
            boolean movedAhead =
                    message.stepAt.isAfter(earlier.at) && message.key.step().matches("\\d+d|escalation");
            boolean excused = earlier.forgotten
                    && (corrects || movedAhead || earlier.at.isBefore(message.at.minus(Duration.ofDays(30))));
            expect(excused || system.mayDuplicate.contains(message.reminderId), "It went twice", message);
        } else if (sameDay && !earlier.forgotten) {
            boolean askedFor = message.key.step().matches("\\d{4}-.*");
            boolean cannotWait = corrects && message.deadline.equals(today);
            expect(askedFor || cannotWait, "It is the second message of the day, after " + earlier, message);
        }
    }

    private void checkClosing(Reminder deadLetter) {
        ReminderKey key = deadLetter.key();
        Instant triedAt = deadLetter.attempts().isEmpty()
                ? deadLetter.plan().dueAt()
                : deadLetter.attempts().getLast().startedAt();
        boolean noLongerWanted = liveContract(key.contract())
                .filter(contract -> !contract.isStopped(key.renewalDate()))
                .filter(contract -> key.isToOwner()
                        ? key.address().equals(contract.owner)
                        : contract.recipientAddresses().contains(key.address()))
                .isEmpty();
        boolean reached = system.provider.messages.stream()
                .anyMatch(message -> message.key.contract().equals(key.contract())
                        && message.key.address().equals(key.address())
                        && (!message.at.isBefore(triedAt)
                                || (message.reminderId.equals(deadLetter.id()) && message.arrived())));
        expect(noLongerWanted || reached, "A dead letter closed without a cause", deadLetter);
        expect(
                system.store.audit().of(deadLetter.id()).stream()
                        .anyMatch(entry ->
                                !entry.at().isBefore(deadLetter.failure().failedAt())),
                "A dead letter closed without an audit entry",
                deadLetter);
    }

    private Optional<ModelContract> liveContract(ContractKey key) {
        return system.contracts.stream()
                .filter(contract -> contract.key.equals(key) && contract.isLive())
                .findFirst();
    }

    private void expect(boolean holds, String problem, Object subject) {
        if (!holds) {
            violations.add(problem + ": " + subject);
        }
    }
}
