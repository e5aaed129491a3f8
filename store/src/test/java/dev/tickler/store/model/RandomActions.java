package dev.tickler.store.model;

import static dev.tickler.store.model.SimulatedSystem.TENANT;
import static java.util.Comparator.comparing;
import static java.util.Comparator.naturalOrder;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Stop;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.reminder.Decision;
import dev.tickler.domain.reminder.Reason;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.State;
import dev.tickler.store.Store;
import dev.tickler.store.model.SimulatedProvider.SentMessage;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Everything that can happen to Tickler, drawn one step at a time. */
final class RandomActions {
    private static final int LIVE_CONTRACTS = 2;

    private final SimulatedSystem system;
    private final Store store;
    private final Random random;
    private final RandomTerms terms;
    private final List<Runnable> actions = new ArrayList<>();

    /** What users and providers have told Tickler since the backup, which they must repeat after a restore. */
    private final List<Runnable> sinceBackup = new ArrayList<>();

    private Instant backedUpAt = Instant.MIN;
    private int ids;

    RandomActions(SimulatedSystem system, Random random) {
        this.system = system;
        this.store = system.store;
        this.random = random;
        this.terms = new RandomTerms(random);
        weigh(24, this::passTime);
        weigh(14, this::passTimeUntilTheNextReminder);
        weigh(1, this::passTimeWithoutWorkers);
        weigh(4, this::addContract);
        weigh(20, () -> edit(anyContract()));
        weigh(5, () -> changePolicy(anyContract()));
        weigh(2, () -> importWithCatchUp(anyContract()));
        weigh(2, () -> cancel(anyContract()));
        weigh(1, () -> erase(anyContract()));
        weigh(3, () -> stop(anyContract()));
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
            addContract();
        } else {
            terms.pick(actions).run();
        }
        store.planning().reviewAllDue();
    }

    private ModelContract anyContract() {
        return terms.pick(system.contracts);
    }

    private void tell(String what, Runnable input) {
        system.note(what);
        sinceBackup.add(input);
        input.run();
    }

    private void passTime() {
        Instant end =
                system.now.plusSeconds(random.nextLong(terms.pick(List.of(60, 6 * 3600, 2 * 86_400, 12 * 86_400))));
        runUntil(end);
    }

    /** What happens next then happens on a day on which a message has gone. */
    private void passTimeUntilTheNextReminder() {
        system.contracts.stream()
                .flatMap(contract -> store.reminders().of(contract.key).stream())
                .filter(reminder -> reminder.is(State.SCHEDULED))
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

    private void addContract() {
        if (system.contracts.size() == LIVE_CONTRACTS) {
            ModelContract oldest = system.contracts.getFirst();
            cancel(oldest);
            system.contracts.remove(oldest);
        }
        ModelContract contract = terms.newContract(new ContractKey(TENANT, "C-" + ++ids), system.now);
        system.contracts.add(contract);
        boolean catchUp = random.nextBoolean();
        contract.heldBack.addAll(catchUp ? Set.of() : contract.recipientAddresses());
        send(contract, contract.terms(), catchUp);
    }

    private void edit(ModelContract contract) {
        int noticeBefore = contract.noticeDays;
        boolean catchUp = random.nextBoolean();
        terms.edit(contract, system.now);
        if (contract.erased && random.nextBoolean()) {
            send(contract, contract.terms(), catchUp);
            return;
        }
        if (contract.erased) {
            tell("reinstate " + contract.key, () -> store.planning().reinstate(contract.key, "admin"));
            contract.heldBack.addAll(catchUp ? Set.of() : contract.recipientAddresses());
        }
        if (contract.erased || contract.noticeDays > noticeBefore) {
            contract.acknowledged.removeIf(date -> !date.isBefore(contract.dayOf(system.now)));
        }
        contract.erased = false;
        contract.cancelled = false;
        send(contract, contract.terms(), catchUp);
    }

    private void cancel(ModelContract contract) {
        contract.cancelled = true;
        send(contract, null, true);
    }

    private void send(ModelContract contract, Terms newTerms, boolean catchUp) {
        String id = "event-" + ++ids;
        ContractEvent event = new ContractEvent(id, contract.key, system.now, newTerms, id);
        tell(
                newTerms == null ? "cancel " + contract.key : "upsert, catch-up " + catchUp + ": " + contract,
                () -> store.planning().admit(List.of(event), PassedSteps.of(catchUp)));
    }

    private void changePolicy(ModelContract contract) {
        Policy policy = terms.policy(system.now);
        contract.policy = policy;
        tell(
                "policy of " + contract.key + ": " + policy,
                () -> store.planning().amend(List.of(contract.key), stored -> stored.under(policy)));
    }

    private void importWithCatchUp(ModelContract contract) {
        if (contract.isLive() && contract.acknowledged.isEmpty()) {
            contract.heldBack.removeAll(contract.recipientAddresses());
        }
        tell("import with catch-up " + contract.key, () -> store.planning().releaseCatchUps(List.of(contract.key)));
    }

    private void erase(ModelContract contract) {
        // The store waits for calls that may still begin, and this clock does not move by itself.
        system.now = system.now.plusSeconds(10);
        contract.erased = true;
        tell("erase " + contract.key, () -> store.erasure().erase(contract.key, "admin"));
    }

    private void stop(ModelContract contract) {
        List<LocalDate> dates = contract.comingRenewals(system.now);
        if (contract.isLive() && !dates.isEmpty()) {
            boolean waive = random.nextInt(3) == 0;
            LocalDate date = terms.pick(dates);
            (waive ? contract.waived : contract.acknowledged).add(date);
            contract.everAcknowledged.addAll(contract.acknowledged);
            Stop stop = new Stop(date, waive ? Reason.WAIVED : Reason.ACKNOWLEDGED, system.now, "admin", null);
            tell(stop + " of " + contract.key, () -> store.planning().stop(contract.key, stop));
        }
    }

    private void changeASuppression() {
        if (random.nextInt(3) == 0) {
            String address = terms.pick(random.nextBoolean() ? RandomTerms.EMAILS : RandomTerms.PHONES);
            system.optedOut.add(address);
            system.troubled.add(address);
            tell("opt out " + address, () -> store.suppressions().add(TENANT, address, Reason.OPTED_OUT));
            return;
        }
        for (String address : system.troubled.stream()
                .sorted()
                .filter(any -> random.nextBoolean())
                .toList()) {
            system.optedOut.remove(address);
            tell(
                    "lift " + address,
                    () -> Stream.of(Reason.OPTED_OUT, Reason.ADDRESS_BOUNCED)
                            .forEach(reason -> store.suppressions().lift(TENANT, address, reason)));
        }
    }

    private void reportOnAMessage() {
        List<SentMessage> messages = system.provider.messages;
        if (!messages.isEmpty()) {
            SentMessage message = messages.get(Math.max(0, messages.size() - random.nextInt(1, 4)));
            if (message.news == Receipt.News.ACCEPTED) {
                message.news = terms.pick(List.of(Receipt.News.values()));
            } else if (message.arrived()) {
                message.news = terms.pick(List.of(Receipt.News.FAILED, Receipt.News.HARD_BOUNCE));
            }
            if (!message.arrived()) {
                system.troubled.add(message.slot.address());
            }
            Receipt receipt = message.receipt();
            tell(
                    "receipt " + message,
                    () -> store.ledger().updateHere(message.key, reminder -> receipt.applyTo(reminder, system.now)));
        }
    }

    private void setPaused(boolean paused) {
        system.note("paused: " + paused);
        system.paused = paused;
        if (paused) {
            store.pauses().add(Store.EVERY_TENANT);
        } else {
            store.pauses().remove(Store.EVERY_TENANT);
            store.ledger()
                    .updateAll(
                            store.reminders().noLongerPaused(),
                            id -> id,
                            (id, reminder) -> reminder.is(State.SCHEDULED, Reason.PAUSED)
                                    ? reminder.schedule(system.now, null)
                                    : reminder);
        }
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
                store.ledger().updateHere(id, reminder -> decision.applyTo(reminder, system.now));
            }
        }
    }

    private void backUpOrRestore() {
        if (backedUpAt.isBefore(system.now.minus(Duration.ofDays(14)))) {
            system.note("back up");
            system.backUp();
            backedUpAt = system.now;
            sinceBackup.clear();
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
        sinceBackup.forEach(Runnable::run);
        system.worker.restartLostWorkflows();
        setPaused(false);
        backedUpAt = Instant.MIN;
    }
}
