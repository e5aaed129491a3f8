package dev.tickler.starter.reminders;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.starter.contracts.ReminderView;
import dev.tickler.starter.listing.CsvExport;
import dev.tickler.starter.listing.CsvExport.Column;
import dev.tickler.store.BlockedAddresses;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reminder as the list shows it: with its contract, and without its attempts.
 *
 * @param customer null once the contract is erased
 * @param blockedBy why a scheduled reminder would be skipped if it fell due now
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ReminderItem(
        String id,
        String tenantId,
        String contractId,
        @Nullable String customer,
        LocalDate renewalDate,
        LocalDate deadline,
        String step,
        Channel channel,
        String to,
        Instant dueAt,
        ReminderState state,
        @Nullable Reason reason,
        @Nullable Reason blockedBy) {

    static final CsvExport<ReminderItem> CSV = new CsvExport<>(List.of(
            new Column<>("id", ReminderItem::id),
            new Column<>("tenantId", ReminderItem::tenantId),
            new Column<>("contractId", ReminderItem::contractId),
            new Column<>("customer", ReminderItem::customer),
            new Column<>("renewalDate", ReminderItem::renewalDate),
            new Column<>("deadline", ReminderItem::deadline),
            new Column<>("step", ReminderItem::step),
            new Column<>("channel", ReminderItem::channel),
            new Column<>("to", ReminderItem::to),
            new Column<>("dueAt", ReminderItem::dueAt),
            new Column<>("state", ReminderItem::state),
            new Column<>("reason", ReminderItem::reason),
            new Column<>("blockedBy", ReminderItem::blockedBy)));

    static ReminderItem of(Reminder reminder, @Nullable ContractTerms terms, BlockedAddresses blocked) {
        ReminderKey key = reminder.key();
        return new ReminderItem(
                reminder.id().value(),
                key.contract().tenantId(),
                key.contract().contractId(),
                terms == null ? null : terms.customer(),
                key.renewalDate(),
                reminder.plan().renewal().deadline(),
                key.step(),
                key.channel(),
                ReminderView.addressOf(key),
                reminder.plan().dueAt(),
                reminder.state(),
                reminder.status().reason(),
                blocked.blocking(reminder).orElse(null));
    }
}
