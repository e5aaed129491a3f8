package dev.tickler.starter.renewals;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.starter.listing.CsvExport;
import dev.tickler.starter.listing.CsvExport.Column;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Currency;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A renewal as the list shows it.
 *
 * @param owner the email address of the contract's owner
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record RenewalItem(
        String tenantId,
        String contractId,
        @Nullable String customer,
        LocalDate renewalDate,
        LocalDate deadline,
        @Nullable String owner,
        @Nullable String amount,
        @Nullable Currency currency,
        Coverage coverage,
        @Nullable UncoveredReason reason,
        @Nullable Instant acknowledgedAt,
        @Nullable Instant nextReminderAt) {

    static final CsvExport<RenewalItem> CSV = new CsvExport<>(List.of(
            new Column<>("tenantId", RenewalItem::tenantId),
            new Column<>("contractId", RenewalItem::contractId),
            new Column<>("customer", RenewalItem::customer),
            new Column<>("renewalDate", RenewalItem::renewalDate),
            new Column<>("deadline", RenewalItem::deadline),
            new Column<>("owner", RenewalItem::owner),
            new Column<>("amount", RenewalItem::amount),
            new Column<>("currency", RenewalItem::currency),
            new Column<>("coverage", RenewalItem::coverage),
            new Column<>("reason", RenewalItem::reason),
            new Column<>("acknowledgedAt", RenewalItem::acknowledgedAt),
            new Column<>("nextReminderAt", RenewalItem::nextReminderAt)));

    /** The terms are null if the contract was erased after the renewal was read. */
    static RenewalItem of(RenewalStatus status, @Nullable ContractTerms terms) {
        Money price = terms == null ? null : terms.price();
        return new RenewalItem(
                status.contract().tenantId(),
                status.contract().contractId(),
                terms == null ? null : terms.customer(),
                status.renewal().date(),
                status.renewal().deadline(),
                status.owner(),
                price == null ? null : price.amount().toPlainString(),
                price == null ? null : price.currency(),
                status.coverage(),
                status.reason(),
                status.acknowledgedAt(),
                status.nextReminderAt());
    }
}
