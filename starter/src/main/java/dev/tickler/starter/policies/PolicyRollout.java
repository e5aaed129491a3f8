package dev.tickler.starter.policies;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.intake.config.Tenants;
import dev.tickler.starter.leader.LeaderElection;
import dev.tickler.starter.leader.LeaderJob;
import dev.tickler.store.ContractEditor;
import dev.tickler.store.ContractRepository;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Applies the policies in force to the stored contracts, a page at a time. It does that at start and after each change,
 * and again every hour for events that were being stored during a change.
 */
@Component
class PolicyRollout extends LeaderJob {
    private static final Logger log = LoggerFactory.getLogger(PolicyRollout.class);
    private static final int PAGE_SIZE = 500;
    private static final Duration POLL_INTERVAL = Duration.ofSeconds(5);
    private static final Duration REPEAT_INTERVAL = Duration.ofHours(1);

    private final ContractRepository contracts;
    private final ContractEditor editor;
    private final PoliciesInForce policies;
    private final InstantSource clock;
    private @Nullable Tenants applied;
    private Instant repeatAt = Instant.MIN;

    PolicyRollout(
            ContractRepository contracts,
            ContractEditor editor,
            PoliciesInForce policies,
            InstantSource clock,
            LeaderElection election) {
        super("apply the policies in force to the contracts", election);
        this.contracts = contracts;
        this.editor = editor;
        this.policies = policies;
        this.clock = clock;
    }

    /** If no starter has been given a file, the contracts keep the policies that they were stored with. */
    @Override
    protected Duration runAsLeader() {
        policies.refresh()
                .filter(inForce -> !inForce.equals(applied) || clock.instant().isAfter(repeatAt))
                .ifPresent(inForce -> {
                    applyToContracts(inForce);
                    applied = inForce;
                    repeatAt = clock.instant().plus(REPEAT_INTERVAL);
                });
        return POLL_INTERVAL;
    }

    /** Stops as soon as other policies are in force, so that it does not apply outdated ones. */
    private void applyToContracts(Tenants tenants) {
        int changed = 0;
        Set<String> missing = new TreeSet<>();
        for (List<Contract> page = contracts.page(null, PAGE_SIZE);
                !page.isEmpty() && shouldContinue() && policies.refresh().equals(Optional.of(tenants));
                page = contracts.page(page.getLast().key(), PAGE_SIZE)) {
            List<ContractKey> outdated = page.stream()
                    .filter(contract -> !updated(contract, tenants, missing).equals(contract))
                    .map(Contract::key)
                    .toList();
            if (!outdated.isEmpty()) {
                editor.amend(outdated, contract -> updated(contract, tenants, missing));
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
    }

    private static Contract updated(Contract contract, Tenants tenants, Set<String> missing) {
        return contract.termsInForce()
                .map(ContractTerms::schedule)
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
