package dev.tickler.store.model;

import static dev.tickler.store.model.SimulatedSystem.TENANT;

import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.store.TestStore;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** What users do to contracts. Each action changes the model's contract and tells the store. */
final class ContractActions {
    private static final int LIVE_CONTRACTS = 2;

    private final SimulatedSystem system;
    private final TestStore store;
    private final Random random;
    private final RandomTerms terms;
    private int ids;

    ContractActions(SimulatedSystem system, Random random) {
        this.system = system;
        this.store = system.store;
        this.random = random;
        this.terms = new RandomTerms(random);
    }

    ModelContract anyContract() {
        return terms.pick(system.contracts);
    }

    void addContract() {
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

    void edit(ModelContract contract) {
        int noticeBefore = contract.noticeDays;
        boolean catchUp = random.nextBoolean();
        terms.edit(contract, system.now);
        if (contract.erased && random.nextBoolean()) {
            send(contract, contract.terms(), catchUp);
            return;
        }
        if (contract.erased) {
            system.tell("reinstate " + contract.key, () -> store.editor().reinstate(contract.key, "admin"));
            contract.heldBack.addAll(catchUp ? Set.of() : contract.recipientAddresses());
        }
        if (contract.erased || contract.noticeDays > noticeBefore) {
            contract.acknowledged.removeIf(date -> !date.isBefore(contract.dayOf(system.now)));
        }
        contract.erased = false;
        contract.cancelled = false;
        send(contract, contract.terms(), catchUp);
    }

    void cancel(ModelContract contract) {
        contract.cancelled = true;
        send(contract, null, true);
    }

    private void send(ModelContract contract, ContractTerms newTerms, boolean catchUp) {
        String id = "event-" + ++ids;
        ContractEvent event = new ContractEvent(id, contract.key, system.now, newTerms, id);
        system.tell(
                newTerms == null ? "cancel " + contract.key : "upsert, catch-up " + catchUp + ": " + contract,
                () -> store.editor().admit(List.of(event), CatchUpMode.of(catchUp)));
    }

    void changePolicy(ModelContract contract) {
        Policy policy = terms.policy(system.now);
        contract.policy = policy;
        system.tell(
                "policy of " + contract.key + ": " + policy,
                () -> store.editor().amend(List.of(contract.key), stored -> stored.under(policy)));
    }

    void importWithCatchUp(ModelContract contract) {
        if (contract.isLive() && contract.acknowledged.isEmpty()) {
            contract.heldBack.removeAll(contract.recipientAddresses());
        }
        system.tell(
                "import with catch-up " + contract.key, () -> store.reviewer().releaseCatchUps(List.of(contract.key)));
    }

    void erase(ModelContract contract) {
        // The store waits for calls that may still begin, and this clock does not move by itself.
        system.now = system.now.plusSeconds(10);
        contract.erased = true;
        system.tell("erase " + contract.key, () -> store.erasure().erase(contract.key, "admin"));
    }

    void stop(ModelContract contract) {
        List<LocalDate> dates = contract.comingRenewals(system.now);
        if (contract.isLive() && !dates.isEmpty()) {
            boolean waive = random.nextInt(3) == 0;
            LocalDate date = terms.pick(dates);
            (waive ? contract.waived : contract.acknowledged).add(date);
            contract.everAcknowledged.addAll(contract.acknowledged);
            RenewalStop stop =
                    new RenewalStop(date, waive ? Reason.WAIVED : Reason.ACKNOWLEDGED, system.now, "admin", null);
            system.tell(stop + " of " + contract.key, () -> store.editor().stop(contract.key, stop));
        }
    }
}
