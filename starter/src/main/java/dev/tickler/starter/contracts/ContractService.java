package dev.tickler.starter.contracts;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.BlockedAddresses;
import dev.tickler.store.ConditionsReader;
import dev.tickler.store.ContractEditor;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.ContractWithReminders;
import dev.tickler.store.ErasureService;
import dev.tickler.store.IdResolver;
import dev.tickler.store.RenewalRepository;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds and shows contracts, erases their personal data, and reinstates them. */
@Component
public class ContractService {
    private static final int MAX_QUERY_LENGTH = 300;

    private final ContractRepository contractRepository;
    private final RenewalRepository renewals;
    private final IdResolver ids;
    private final ContractEditor editor;
    private final ConditionsReader conditions;
    private final ErasureService erasure;
    private final InstantSource clock;

    ContractService(
            ContractRepository contractRepository,
            RenewalRepository renewals,
            IdResolver ids,
            ContractEditor editor,
            ConditionsReader conditions,
            ErasureService erasure,
            InstantSource clock) {
        this.contractRepository = contractRepository;
        this.renewals = renewals;
        this.ids = ids;
        this.editor = editor;
        this.conditions = conditions;
        this.erasure = erasure;
        this.clock = clock;
    }

    /** By any part of the id, a name or an address. An empty query lists them all. */
    public Page<ContractSummary> search(Caller caller, @Nullable String tenant, String query, Paging paging) {
        List<Contract> found = contractRepository.search(
                caller.scope(tenant),
                ApiException.parse("the query", query, text -> ValueParsers.line(text, MAX_QUERY_LENGTH))
                        .strip(),
                paging.position(Paging::decode).orElse(""),
                paging.toFetch());
        Instant now = clock.instant();
        Map<ContractKey, RenewalCoverage> current = RenewalCoverage.currentOf(
                renewals.of(found.stream().map(Contract::key).toList()), now);
        BlockedAddresses blocked = blockedAddressesOf(found);
        return paging.page(found, contract -> Paging.encode(contract.key()))
                .map(contract -> ContractSummary.of(contract, current.get(contract.key()), blocked, now));
    }

    public ContractView show(Caller caller, String tenant, String contractId) {
        ContractKey key = ids.resolve(caller.contract(tenant, contractId));
        ContractWithReminders stored = editor.find(key).orElseThrow(() -> unknown(key));
        return ContractView.of(stored, blockedAddressesOf(List.of(stored.contract())), clock.instant());
    }

    private BlockedAddresses blockedAddressesOf(List<Contract> contracts) {
        return conditions.blockedAmong(contracts.stream()
                .flatMap(contract -> Stream.ofNullable(contract.terms()))
                .flatMap(ContractTerms::addresses));
    }

    /** Nothing more is sent or stored for it until it is reinstated. Erasing twice is harmless. */
    public void erase(Caller caller, String tenant, String contractId) {
        ContractKey key = ids.resolve(caller.contract(tenant, contractId));
        if (!erasure.erase(key, caller.name())) {
            throw unknown(key);
        }
    }

    /** Lets the next event bring an erased contract back. False if it accepted events already. */
    public boolean reinstate(Caller caller, String tenant, String contractId) {
        ContractKey key = ids.resolve(caller.contract(tenant, contractId));
        if (contractRepository.find(key).isEmpty()) {
            throw unknown(key);
        }
        return editor.reinstate(key, caller.name());
    }

    public static ApiException unknown(ContractKey key) {
        return ApiException.notFound("Tenant " + key.tenantId() + " has no contract " + key.contractId());
    }
}
