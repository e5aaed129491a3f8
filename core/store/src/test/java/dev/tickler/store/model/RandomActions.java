package dev.tickler.store.model;

import static dev.tickler.store.model.SimulatedSystem.TENANT;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.store.TestStore;
import dev.tickler.store.model.SimulatedProvider.SentMessage;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Everything that can happen to Tickler, drawn one step at a time. */
final class RandomActions {
    private final SimulatedSystem system;
    private final TestStore store;
    private final Random random;
    private final RandomTerms terms;
    private final ContractActions contracts;
    private final List<Runnable> actions = new ArrayList<>();

    private Instant backedUpAt = Instant.MIN;

    RandomActions(SimulatedSystem system, Random random) {
        this.system = system;
        this.store = system.store;
        this.random = random;
        this.terms = new RandomTerms(random);
        this.contracts = new ContractActions(system, random);
        weigh(24, this::passTime);
        weigh(14, this::passTimeUntilTheNextReminder);
        weigh(1, this::passTimeWithoutWorkers);
        weigh(4, contracts::addContract);
        weigh(20, () -> contracts.edit(contracts.anyContract()));
        weigh(5, () -> contracts.changePolicy(contracts.anyContract()));
        weigh(2, () -> contracts.importWithCatchUp(contracts.anyContract()));
        weigh(2, () -> contracts.cancel(contracts.anyContract()));
        weigh(1, () -> contracts.erase(contracts.anyContract()));
        weigh(3, () -> contracts.stop(contracts.anyContract()));
        weigh(4, this::changeASuppression);
        weigh(5, this::reportOnAMessage);
        weigh(4, () -> setPaused(random.nextInt(4) == 0));
        weigh(5, this::changeTheProviders);
        weigh(6, this::decideOnDeadLetters);
        weigh(3, this::backUpOrRestore);
    }

    private void weigh(int weight, Runnable action) {
        actions.addAll(Collections.nCopies(weight, action));
    }

    void performOne() {
        system.decided.clear();
        system.now = system.now.plusSeconds(1);
        if (system.contracts.isEmpty()) {
            contracts.addContract();
        } else {
            terms.pick(actions).run();
        }
        store.reviewer().reviewAllDue();
    }

    private void passTime() {
        Instant end =
                system.now.plusSeconds(random.nextLong(terms.pick(List.of(60, 6 * 3600, 2 * 86_400, 12 * 86_400))));
        runUntil(end);
    }

    /** Makes the next action happen on a day on which a message has been sent. */
    private void passTimeUntilTheNextReminder() {
        system.contracts.stream()
                .flatMap(contract -> store.reminders().of(contract.key).stream())
                .filter(reminder -> reminder.is(ReminderState.SCHEDULED))
                .map(reminder -> reminder.plan().dueAt())
                .filter(dueAt -> dueAt.isAfter(system.now) && dueAt.isBefore(system.now.plus(Duration.ofDays(20))))
                .min(naturalOrder())
                .ifPresent(dueAt -> runUntil(dueAt.plusSeconds(60)));
    }

    private void runUntil(Instant end) {
        system.note("time passes until " + end);
        system.worker.runUntil(end);
        system.now = Collections.max(List.of(system.now, end));
    }

    private void passTimeWithoutWorkers() {
        system.note("the workers are down");
        system.now = system.now.plus(Duration.ofHours(random.nextInt(200)));
    }

    private void changeASuppression() {
        if (random.nextInt(3) == 0) {
            String address = terms.pick(random.nextBoolean() ? RandomTerms.EMAILS : RandomTerms.PHONES);
            system.optedOut.add(address);
            system.everSuppressed.add(address);
            system.tell("opt out " + address, () -> store.suppressions().add(TENANT, address, Reason.OPTED_OUT));
            return;
        }
        for (String address : system.everSuppressed.stream()
                .sorted()
                .filter(any -> random.nextBoolean())
                .toList()) {
            system.optedOut.remove(address);
            system.tell(
                    "lift " + address,
                    () -> Stream.of(Reason.OPTED_OUT, Reason.ADDRESS_BOUNCED)
                            .forEach(reason -> store.suppressions().lift(TENANT, address, reason)));
        }
    }

    private void reportOnAMessage() {
        List<SentMessage> messages = system.provider.messages;
        if (!messages.isEmpty()) {
            SentMessage message = messages.get(Math.max(0, messages.size() - random.nextInt(1, 4)));
            if (message.kind == Receipt.Kind.ACCEPTED) {
                message.kind = terms.pick(List.of(Receipt.Kind.values()));
            } else if (message.arrived()) {
                message.kind = terms.pick(List.of(Receipt.Kind.FAILED, Receipt.Kind.HARD_BOUNCE));
            }
            if (!message.arrived()) {
                system.everSuppressed.add(message.key.address());
            }
            Receipt receipt = message.receipt();
            system.tell(
                    "receipt " + message,
                    () -> store.ledger()
                            .updateInTransaction(
                                    message.reminderId, reminder -> receipt.applyTo(reminder, system.now)));
        }
    }

    private void setPaused(boolean paused) {
        system.note("paused: " + paused);
        system.paused = paused;
        if (paused) {
            store.pauses().add(ContractKey.EVERY_TENANT);
        } else {
            store.pauses().remove(ContractKey.EVERY_TENANT);
        }
        store.ledger()
                .updateAll(
                        store.dueReminders().withOutdatedPause(1000),
                        id -> id,
                        (id, reminder) -> reminder.afterPauseChanged(system.now));
    }

    private void changeTheProviders() {
        system.provider.failing = random.nextInt(3) == 0;
        system.provider.refusing = random.nextInt(5) == 0;
        system.provider.logUnreadable = random.nextInt(6) == 0;
        system.channels = random.nextInt(6) == 0 ? Set.of(Channel.EMAIL) : Set.of(Channel.values());
        system.note("failing: %s, refusing: %s, log unreadable: %s, SMS: %s"
                .formatted(
                        system.provider.failing,
                        system.provider.refusing,
                        system.provider.logUnreadable,
                        system.channels.contains(Channel.SMS)));
        store.heartbeat().beat(system.channels);
    }

    private void decideOnDeadLetters() {
        Decision decision = terms.pick(List.of(Decision.values()));
        for (ReminderId id : store.deadLetters().ids().stream()
                .sorted(comparing(ReminderId::value))
                .toList()) {
            if (random.nextInt(4) > 0) {
                system.note(decision + " " + id);
                system.decided.add(id);
                if (decision == Decision.REDRIVE_MAY_DUPLICATE) {
                    system.mayDuplicate.add(id);
                }
                store.ledger().updateInTransaction(id, reminder -> decision.applyTo(reminder, system.now));
            }
        }
    }

    private void backUpOrRestore() {
        if (backedUpAt.isBefore(system.now.minus(Duration.ofDays(14)))) {
            system.note("back up");
            system.backUp();
            backedUpAt = system.now;
            system.sinceBackup.clear();
            return;
        }
        system.note("restore");
        system.decided.addAll(store.deadLetters().ids());
        store.heartbeat().beat(system.channels);
        system.restore();
        system.provider.messages.stream()
                .filter(message -> message.at.isAfter(backedUpAt))
                .forEach(message -> message.forgotten = true);
        // Nobody runs `tickler restored`. The worker must notice by itself.
        store.heartbeat().beat(system.channels);
        system.sinceBackup.forEach(Runnable::run);
        system.worker.restartLostWorkflows();
        setPaused(false);
        backedUpAt = Instant.MIN;
    }
}
