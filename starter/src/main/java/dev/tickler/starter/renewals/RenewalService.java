package dev.tickler.starter.renewals;

import dev.tickler.starter.access.Caller;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.ContractReviewer;
import dev.tickler.store.RenewalQuery;
import dev.tickler.store.RenewalRepository;
import java.time.InstantSource;
import org.springframework.stereotype.Service;

/** Lists renewals for the API and the console. */
@Service
public class RenewalService {
    private final RenewalRepository renewals;
    private final ContractReviewer reviewer;
    private final ContractRepository contracts;
    private final InstantSource clock;

    RenewalService(
            RenewalRepository renewals, ContractReviewer reviewer, ContractRepository contracts, InstantSource clock) {
        this.renewals = renewals;
        this.reviewer = reviewer;
        this.contracts = contracts;
        this.clock = clock;
    }

    public RenewalList list(Caller caller, RenewalParameters parameters) {
        RenewalQuery query = renewals.matching(parameters.filterFor(caller, clock.instant()));
        // An opt-out reaches coverage through a queue. This lets a caller see one that they have just made.
        reviewer.reviewBeforeReading();
        return new RenewalList(query, contracts);
    }
}
