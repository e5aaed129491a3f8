package dev.tickler.store;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.coverage.UncoveredReason;
import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The renewals that match a filter, in order of deadline. */
public final class RenewalQuery {
    /**
     * A null matches anything, as does the tenant {@code *}.
     *
     * @param from the earliest deadline
     * @param to the latest deadline
     * @param notPassedAt leaves out the renewals whose date has passed at this instant
     */
    public record Filter(
            String tenantId,
            @Nullable String contractId,
            @Nullable LocalDate from,
            @Nullable LocalDate to,
            @Nullable Instant notPassedAt,
            @Nullable String owner,
            @Nullable Set<Coverage> coverages,
            @Nullable UncoveredReason reason) {

        /** Matches the renewals with this coverage, including those whose date has passed. */
        public static Filter withCoverage(String tenantId, Coverage coverage, @Nullable UncoveredReason reason) {
            return new Filter(tenantId, null, null, null, null, null, Set.of(coverage), reason);
        }
    }

    /** A place in the list. */
    public record Cursor(LocalDate deadline, ContractKey contract, LocalDate renewalDate) {
        public static final Cursor START =
                new Cursor(LocalDate.of(1, 1, 1), new ContractKey("", ""), LocalDate.of(1, 1, 1));

        public static Cursor after(RenewalStatus status) {
            return new Cursor(
                    status.renewal().deadline(),
                    status.contract(),
                    status.renewal().date());
        }
    }

    private final List<Coverage> coverages;
    private final KeysetQuery query;

    RenewalQuery(Database db, Filter filter) {
        coverages = List.copyOf(filter.coverages() == null ? Set.of(Coverage.values()) : filter.coverages());
        query = new KeysetQuery(
                db,
                "renewals",
                List.of("deadline", "contract", "renewal_date"),
                KeysetQuery.contractKeys(db, filter.tenantId(), filter.contractId()),
                coverages.stream().map(coverage -> range(filter, coverage)).toList());
    }

    private static WhereClause range(Filter filter, Coverage coverage) {
        return new WhereClause("coverage = ?", coverage.toString())
                .tenant(filter.tenantId())
                .and("deadline >= ?", Columns.text(filter.from()))
                .and("deadline <= ?", Columns.text(filter.to()))
                .and("passes_at > ?", Columns.millis(filter.notPassedAt()))
                .and("owner = ?", filter.owner())
                .and("reason = ?", Columns.text(filter.reason()));
    }

    public List<RenewalStatus> page(Cursor after, int limit) {
        return query.page(
                List.of(
                        after.deadline().toString(),
                        after.contract().toString(),
                        after.renewalDate().toString()),
                limit,
                RenewalRepository::read);
    }

    public long count() {
        return query.count();
    }

    /** Has an entry for each coverage that the filter allows. */
    public Map<Coverage, Long> countByCoverage() {
        List<Long> counts = query.counts();
        Map<Coverage, Long> byCoverage = new EnumMap<>(Coverage.class);
        coverages.forEach(coverage -> byCoverage.put(coverage, counts.get(coverages.indexOf(coverage))));
        return byCoverage;
    }
}
