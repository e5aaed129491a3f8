package dev.tickler.starter.contracts;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.store.ContractEditor;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.IdResolver;
import dev.tickler.store.RenewalRepository;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Acknowledges or waives one of a contract's renewals for an operator. Repeats are harmless. */
@Component
public class RenewalStopService {
    private final IdResolver ids;
    private final RenewalRepository renewalRepository;
    private final ContractRepository contracts;
    private final ContractEditor editor;
    private final InstantSource clock;

    RenewalStopService(
            IdResolver ids,
            RenewalRepository renewalRepository,
            ContractRepository contracts,
            ContractEditor editor,
            InstantSource clock) {
        this.ids = ids;
        this.renewalRepository = renewalRepository;
        this.contracts = contracts;
        this.editor = editor;
        this.clock = clock;
    }

    public RenewalCoverage acknowledge(Caller caller, String tenant, String contractId, @Nullable String renewalDate) {
        return stop(caller, tenant, contractId, renewalDate, Reason.ACKNOWLEDGED);
    }

    public RenewalCoverage waive(Caller caller, String tenant, String contractId, @Nullable String renewalDate) {
        return stop(caller, tenant, contractId, renewalDate, Reason.WAIVED);
    }

    private RenewalCoverage stop(
            Caller caller, String tenant, String contractId, @Nullable String renewalDate, Reason reason) {
        ContractKey key = ids.resolve(caller.contract(tenant, contractId));
        LocalDate named = ApiException.parseIfGiven("renewalDate", renewalDate, ValueParsers::date);
        Instant now = clock.instant();
        List<RenewalStatus> renewals = renewalRepository.of(List.of(key));
        if (renewals.isEmpty()) {
            throw contracts
                    .find(key)
                    .map(contract -> hasNoRenewal(contract, now))
                    .orElseGet(() -> ContractService.unknown(key));
        }
        LocalDate date = named == null ? defaultDate(key, renewals, now) : requireListed(named, renewals);
        editor.stop(key, new RenewalStop(date, reason, now, caller.name(), null));
        return renewalRepository.of(List.of(key)).stream()
                .filter(status -> status.renewal().date().equals(date))
                .map(status -> RenewalCoverage.of(status, now))
                .findFirst()
                .orElseThrow(() ->
                        ApiException.conflict("The contract has just changed, and no longer renews on " + date + "."));
    }

    /** An operator who means to clear the alert on a missed renewal must not silence the next one by accident. */
    private static LocalDate defaultDate(ContractKey key, List<RenewalStatus> renewals, Instant now) {
        RenewalCoverage current = RenewalCoverage.currentOf(renewals, now).get(key);
        if (current == null) {
            return renewals.getLast().renewal().date();
        }
        List<RenewalStatus> missed = renewals.stream()
                .filter(status -> status.renewal().date().isBefore(current.renewalDate())
                        && RenewalCoverage.of(status, now).wasMissedWithAnAlert())
                .toList();
        if (!missed.isEmpty()) {
            throw ApiException.conflict(
                    "Nothing was changed. Give the date of the renewal that you mean: %s (missed) or %s (current)."
                            .formatted(datesOf(missed), current.renewalDate()));
        }
        return current.renewalDate();
    }

    private static LocalDate requireListed(LocalDate date, List<RenewalStatus> renewals) {
        if (renewals.stream().noneMatch(status -> status.renewal().date().equals(date))) {
            throw ApiException.invalid("renewalDate", "must be one of the contract's renewals: " + datesOf(renewals));
        }
        return date;
    }

    private static ApiException hasNoRenewal(Contract contract, Instant now) {
        return ApiException.conflict(
                "The contract has no renewal to acknowledge or waive. Its status is " + contract.standing(now) + ".");
    }

    private static String datesOf(List<RenewalStatus> renewals) {
        return renewals.stream()
                .map(status -> status.renewal().date().toString())
                .collect(joining(", "));
    }
}
