package dev.tickler.starter.overview;

import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.reminder.ProviderStatus;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.pause.PauseService;
import dev.tickler.store.Backlog;
import dev.tickler.store.ContractReviewer;
import dev.tickler.store.PendingDecisions;
import dev.tickler.store.ProviderStatusRepository;
import dev.tickler.store.ReminderStats;
import dev.tickler.store.RenewalQuery;
import dev.tickler.store.RenewalRepository;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Counts renewals and reminders, for one tenant or for all that the caller may see. */
@Component
public class OverviewService {
    private static final int DAYS_AHEAD = 90;

    /**
     * What needs an operator's attention.
     *
     * @param uncovered renewals of which nobody has been or will be told
     * @param missed renewals whose deadline ended with nobody told, until each is acknowledged or waived
     * @param contracts those neither cancelled nor erased
     * @param held reminders that fell due during a pause
     * @param unknownDeadLetters the dead letters whose outcome is unknown
     * @param queuedDecisions redrives and discards that no worker has carried out yet
     * @param providers the status of each provider that has been called; all tenants share them
     */
    public record Counts(
            RenewalCount uncovered,
            RenewalCount missed,
            long contracts,
            Backlog overdue,
            Backlog held,
            Backlog unknown,
            Backlog deadLetters,
            Backlog unknownDeadLetters,
            long queuedDecisions,
            PauseService.Paused paused,
            List<ProviderStatus> providers) {}

    /**
     * How many renewals have one coverage.
     *
     * @param earliestDeadline null if there are none; as the list's {@code from}, it finds them all
     */
    public record RenewalCount(long count, @Nullable LocalDate earliestDeadline) {}

    private final ReminderStats stats;
    private final ContractReviewer reviewer;
    private final PendingDecisions decisions;
    private final ProviderStatusRepository providerStatuses;
    private final RenewalRepository renewals;
    private final PauseService pauses;
    private final InstantSource clock;

    OverviewService(
            ReminderStats stats,
            ContractReviewer reviewer,
            PendingDecisions decisions,
            ProviderStatusRepository providerStatuses,
            RenewalRepository renewals,
            PauseService pauses,
            InstantSource clock) {
        this.stats = stats;
        this.reviewer = reviewer;
        this.decisions = decisions;
        this.providerStatuses = providerStatuses;
        this.renewals = renewals;
        this.pauses = pauses;
        this.clock = clock;
    }

    public Counts counts(Caller caller, @Nullable String tenant) {
        String scope = caller.scope(tenant);
        reviewer.reviewDue();
        return new Counts(
                renewals(scope, Coverage.UNCOVERED),
                renewals(scope, Coverage.MISSED),
                stats.contracts(scope),
                stats.overdue(scope, clock.instant()),
                stats.held(scope),
                stats.unknown(scope),
                stats.deadLetters(scope),
                stats.unknownDeadLetters(scope),
                decisions.count(scope),
                pauses.show(caller),
                providerStatuses.all());
    }

    private RenewalCount renewals(String scope, Coverage coverage) {
        RenewalQuery query = renewals.matching(RenewalQuery.Filter.withCoverage(scope, coverage, null));
        return query.page(RenewalQuery.Cursor.START, 1).stream()
                .findFirst()
                .map(first -> new RenewalCount(query.count(), first.renewal().deadline()))
                .orElse(new RenewalCount(0, null));
    }

    /** The reminders that are planned for each of the next 90 days. */
    public List<ReminderStats.Day> upcoming(Caller caller, @Nullable String tenant) {
        return stats.upcoming(caller.scope(tenant), clock.instant(), DAYS_AHEAD);
    }
}
