package dev.tickler.starter.contracts;

import dev.tickler.boot.Loop;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.Terms;
import dev.tickler.input.Tenants;
import dev.tickler.store.Store;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Carries changed policies and holidays to the contracts that are already asleep. It runs at start, and again now and
 * then for events that a starter with the old configuration took in while both were running.
 */
@Component
class PolicyRollout extends Loop {
    private static final Logger log = LoggerFactory.getLogger(PolicyRollout.class);
    private static final int PAGE = 500;

    private final Store store;
    private final Tenants tenants;

    PolicyRollout(Store store, Tenants tenants) {
        super("bring contracts in line with the configured policies");
        this.store = store;
        this.tenants = tenants;
    }

    @Override
    protected Duration round() {
        int changed = 0;
        Set<String> missing = new TreeSet<>();
        for (List<Contract> page = store.contracts().page(null, PAGE);
                !page.isEmpty() && isRunning();
                page = store.contracts().page(page.getLast().key(), PAGE)) {
            List<ContractKey> outdated = page.stream()
                    .filter(contract -> !updated(contract, missing).equals(contract))
                    .map(Contract::key)
                    .toList();
            if (!outdated.isEmpty()) {
                store.planning().amend(outdated, contract -> updated(contract, missing));
                changed += outdated.size();
            }
        }
        if (changed > 0) {
            log.info("Planned {} contract(s) again, under a changed policy", changed);
        }
        if (!missing.isEmpty()) {
            log.warn(
                    "Contracts name policies that are no longer configured, and keep them as they last were: {}",
                    missing);
        }
        return Duration.ofHours(1);
    }

    private Contract updated(Contract contract, Set<String> missing) {
        return contract.termsInForce()
                .map(Terms::schedule)
                .flatMap(schedule -> {
                    Optional<Policy> policy =
                            tenants.policy(tenants.get(contract.key().tenantId()), schedule.policy());
                    if (policy.isEmpty()) {
                        missing.add(String.valueOf(schedule.policy()));
                    }
                    return policy.map(contract::under);
                })
                .orElse(contract);
    }
}
