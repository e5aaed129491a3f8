package dev.tickler.starter.reminders;

import dev.tickler.starter.access.Caller;
import dev.tickler.store.ConditionsReader;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.ReminderQuery;
import dev.tickler.store.ReminderRepository;
import java.time.InstantSource;
import org.springframework.stereotype.Service;

/** Lists reminders for the API and the console. */
@Service
public class ReminderService {
    private final ReminderRepository reminders;
    private final ContractRepository contracts;
    private final ConditionsReader conditions;
    private final InstantSource clock;

    ReminderService(
            ReminderRepository reminders,
            ContractRepository contracts,
            ConditionsReader conditions,
            InstantSource clock) {
        this.reminders = reminders;
        this.contracts = contracts;
        this.conditions = conditions;
        this.clock = clock;
    }

    public ReminderList list(Caller caller, ReminderParameters parameters) {
        ReminderQuery query = reminders.matching(parameters.filterFor(caller, clock.instant()));
        return new ReminderList(query, contracts, conditions);
    }
}
