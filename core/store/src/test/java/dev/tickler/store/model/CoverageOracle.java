package dev.tickler.store.model;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.ContractWithReminders;
import dev.tickler.store.model.SimulatedProvider.SentMessage;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks what the lists say about one contract's renewals against the messages that were really sent. */
record CoverageOracle(
        SimulatedSystem system, ModelContract contract, ContractWithReminders listed, Expectation expectation) {
    interface Expectation {
        void expect(boolean holds, String problem, Object subject);
    }

    void check() {
        if (!contract.isLive()) {
            expectation.expect(
                    listed.renewals().stream()
                            .noneMatch(status -> status.renewal().date().isAfter(today().plusDays(1))),
                    "A cancelled or erased contract has a coming renewal",
                    contract);
            return;
        }
        for (LocalDate date : contract.comingRenewals(system.now)) {
            expectation.expect(
                    listed.renewals().stream()
                            .map(RenewalStatus::renewal)
                            .anyMatch(renewal -> renewal.date().equals(date)
                                    && renewal.deadline().equals(contract.deadlineOf(date))),
                    "A coming renewal is not listed with its deadline",
                    date);
        }
        listed.renewals().forEach(this::check);
    }

    private void check(RenewalStatus status) {
        LocalDate date = status.renewal().date();
        LocalDate deadline = status.renewal().deadline();
        boolean ended = LocalDate.ofInstant(system.now, status.renewal().zone()).isAfter(deadline);
        List<SentMessage> sent = system.provider.messages.stream()
                .filter(message -> message.isAbout(contract.key, date))
                .toList();
        List<Reminder> reminders = listed.reminders().stream()
                .filter(reminder -> reminder.key().renewalDate().equals(date))
                .toList();
        List<SentMessage> told = sent.stream()
                .filter(message -> message.arrived() && message.deadline.equals(deadline))
                .toList();
        boolean afterARestore = sent.stream().anyMatch(message -> message.forgotten);
        boolean knownToBeTold = told.stream()
                .anyMatch(message -> !message.key.isToOwner() && !message.forgotten && isAnswered(message, reminders));

        boolean agrees = switch (status.coverage()) {
            // An edit that is posted again after a restore no longer undoes the acknowledgement of a past renewal.
            case ACKNOWLEDGED ->
                (date.isBefore(today()) ? contract.everAcknowledged : contract.acknowledged).contains(date);
            case WAIVED -> contract.waived.contains(date);
            case NOTIFIED -> !told.isEmpty() || afterARestore;
            case PLANNED -> !ended && !knownToBeTold && reminders.stream().anyMatch(this::canReachARecipient);
            case UNCOVERED -> !ended && !knownToBeTold && isTrue(status.reason(), reminders);
            case MISSED -> ended && !knownToBeTold && status.reason() != null;
        };
        expectation.expect(agrees, "The coverage does not agree with what was sent", status);
        if (ended || contract.isStopped(date)) {
            return;
        }
        for (String address : contract.recipientAddresses()) {
            checkAddress(address, status, sent, reminders);
        }
    }

    /** An address that nothing is wrong with has been told the current deadline, or will be. */
    private void checkAddress(String address, RenewalStatus status, List<SentMessage> sent, List<Reminder> reminders) {
        List<Reminder> own = reminders.stream()
                .filter(reminder -> reminder.key().address().equals(address))
                .toList();
        Optional<SentMessage> last = sent.reversed().stream()
                .filter(message -> message.key.address().equals(address))
                .findFirst();
        boolean knowsTheDeadline = last.filter(
                        message -> message.deadline.equals(status.renewal().deadline()))
                .isPresent();
        boolean hasFailed = own.stream()
                .anyMatch(reminder -> reminder.deadLetter() != null
                        || reminder.didNotArrive()
                        || reminder.is(ReminderState.SKIPPED, Reason.OPTED_OUT)
                        || reminder.is(ReminderState.SKIPPED, Reason.CHANNEL_NOT_CONFIGURED));
        boolean excused = hasFailed
                || !contract.hasAStepFor(address)
                || (last.isEmpty() && contract.heldBack.contains(address))
                || sent.stream().anyMatch(message -> message.forgotten);
        expectation.expect(
                knowsTheDeadline
                        || excused
                        || own.stream().anyMatch(reminder -> reminder.state().isPending()),
                address + " has not been told the current deadline, and nothing is planned for it",
                status);
    }

    /** False if the answer to the call was lost, and Tickler has not found out since. */
    private static boolean isAnswered(SentMessage message, List<Reminder> reminders) {
        return reminders.stream()
                .flatMap(reminder -> reminder.attempts().stream())
                .anyMatch(attempt -> message.id.equals(attempt.messageId()));
    }

    private boolean canReachARecipient(Reminder reminder) {
        String address = reminder.key().address();
        boolean canGo = contract.recipientAddresses().contains(address)
                && !system.optedOut.contains(address)
                && system.channels.contains(reminder.key().channel())
                && !contract.dayOf(reminder.plan().dueAt())
                        .isAfter(contract.deadlineOf(reminder.key().renewalDate()));
        return reminder.state().isPending() && (canGo || !reminder.is(ReminderState.SCHEDULED));
    }

    private boolean isTrue(UncoveredReason reason, List<Reminder> reminders) {
        Set<String> addresses = contract.recipientAddresses();
        return switch (reason) {
            case HELD -> system.paused;
            case DEAD_LETTERED -> reminders.stream().anyMatch(reminder -> reminder.deadLetter() != null);
            case OPTED_OUT, ADDRESS_BOUNCED -> !Collections.disjoint(addresses, system.everSuppressed);
            case CHANNEL_NOT_CONFIGURED -> !system.channels.contains(Channel.SMS);
            case NO_CONSENT -> contract.recipients.stream().anyMatch(person -> !person.smsConsent());
            case NO_STEPS -> addresses.stream().noneMatch(contract::hasAStepFor);
            // A text can also be out of time because it may not go at night.
            case STEPS_PASSED ->
                !Collections.disjoint(addresses, contract.heldBack)
                        || addresses.stream().anyMatch(address -> address.startsWith("+"));
            case ARRIVED_LATE -> false;
        };
    }

    private LocalDate today() {
        return contract.dayOf(system.now);
    }
}
