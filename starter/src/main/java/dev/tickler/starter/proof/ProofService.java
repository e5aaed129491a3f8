package dev.tickler.starter.proof;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.contracts.ContractService;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.IdResolver;
import dev.tickler.store.ReminderRepository;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Proof of notice: every call to a provider, with its text and its result. */
@Component
public class ProofService {
    private static final int PAGE_SIZE = 200;

    /**
     * The customer is the name as it was sent, or the current one if that was not recorded. It is empty once erased.
     */
    public record Line(String customer, Reminder reminder, Attempt attempt) {}

    private final IdResolver ids;
    private final ContractRepository contractRepository;
    private final ReminderRepository reminders;

    ProofService(IdResolver ids, ContractRepository contractRepository, ReminderRepository reminders) {
        this.ids = ids;
        this.contractRepository = contractRepository;
        this.reminders = reminders;
    }

    public Stream<Line> ofContract(Caller caller, String tenant, String contractId) {
        ContractKey key = ids.resolve(caller.contract(tenant, contractId));
        return linesOf(List.of(contractRepository.find(key).orElseThrow(() -> ContractService.unknown(key))));
    }

    /** Read from the database as the stream is consumed. */
    public Stream<Line> ofTenant(Caller caller, String tenant) {
        String scope = caller.scope(tenant);
        return Stream.iterate(
                        reminders.contractsAttempted(scope, null, PAGE_SIZE),
                        page -> !page.isEmpty(),
                        page -> reminders.contractsAttempted(scope, page.getLast(), PAGE_SIZE))
                .map(contractRepository::findAll)
                .flatMap(this::linesOf);
    }

    private Stream<Line> linesOf(List<Contract> contracts) {
        Map<ContractKey, String> customers = contracts.stream()
                .collect(toMap(
                        Contract::key,
                        contract ->
                                contract.terms() == null ? "" : contract.terms().customer()));
        return reminders.attemptedFor(customers.keySet()).stream()
                .flatMap(reminder -> reminder.attempts().stream()
                        .map(attempt -> new Line(
                                requireNonNullElse(
                                        attempt.wording().customer(),
                                        customers.get(reminder.key().contract())),
                                reminder,
                                attempt)));
    }
}
