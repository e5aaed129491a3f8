package dev.tickler.starter.renewals;

import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.FilterValues;
import dev.tickler.store.RenewalQuery;
import io.swagger.v3.oas.annotations.Parameter;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Which renewals a caller asks for, as they wrote it. A null matches anything. */
public record RenewalParameters(
        @Nullable String tenant,

        @Parameter(description = "A contract's id") @Nullable
        String contract,

        @Parameter(description = "The earliest deadline, such as 2027-06-30") @Nullable
        String from,

        @Parameter(description = "The latest deadline") @Nullable
        String to,

        @Parameter(description = "The owner's email address") @Nullable
        String owner,

        @Parameter(description = "One or more values, separated by commas") @Nullable
        String coverage,

        @Parameter(description = "Why it is uncovered or was missed") @Nullable
        String reason) {

    /** Whether renewals whose date has passed are wanted too. */
    public boolean includesHistory() {
        return from != null || to != null;
    }

    RenewalQuery.Filter filterFor(Caller caller, Instant now) {
        RenewalQuery.Filter filter = new RenewalQuery.Filter(
                caller.scope(tenant),
                ApiException.parseIfGiven("contract", contract, ValueParsers::id),
                ApiException.parseIfGiven("from", from, ValueParsers::date),
                ApiException.parseIfGiven("to", to, ValueParsers::date),
                includesHistory() ? null : now,
                ApiException.parseIfGiven("owner", owner, ValueParsers::email),
                FilterValues.anyOf("coverage", coverage, Coverage.values()),
                FilterValues.oneOf("reason", reason, UncoveredReason.values()));
        FilterValues.requireInOrder(filter.from(), filter.to());
        return filter;
    }
}
