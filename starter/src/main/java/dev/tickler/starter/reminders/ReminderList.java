package dev.tickler.starter.reminders;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.starter.listing.ExportableList;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.BlockedAddresses;
import dev.tickler.store.ConditionsReader;
import dev.tickler.store.ContractRepository;
import dev.tickler.store.ReminderQuery;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The reminders that one request asks for, in order of due time. */
public final class ReminderList implements ExportableList<ReminderItem> {
    private static final Pattern CURSOR = Pattern.compile("(\\d+)_(\\p{XDigit}+)");

    private final ContractRepository contracts;
    private final ConditionsReader conditions;
    private final ReminderQuery query;

    ReminderList(ReminderQuery query, ContractRepository contracts, ConditionsReader conditions) {
        this.query = query;
        this.contracts = contracts;
        this.conditions = conditions;
    }

    @Override
    public Page<ReminderItem> page(Paging paging) {
        ReminderQuery.Cursor after = paging.position(ReminderList::parseCursor).orElse(ReminderQuery.Cursor.START);
        Page<Reminder> page = paging.page(query.page(after, paging.toFetch()), ReminderList::cursorAfter);
        List<ReminderKey> keys = page.items().stream().map(Reminder::key).toList();
        Map<ContractKey, ContractTerms> terms =
                contracts.termsOf(keys.stream().map(ReminderKey::contract).toList());
        BlockedAddresses blocked = conditions.blockedAmong(keys.stream().map(ReminderKey::address));
        return page.map(
                reminder -> ReminderItem.of(reminder, terms.get(reminder.key().contract()), blocked));
    }

    @Override
    public long total() {
        return query.count();
    }

    @Override
    public void sendCsv(HttpServletResponse response) throws IOException {
        ReminderItem.CSV.send("reminders", Paging.all(this::page), response);
    }

    private static String cursorAfter(Reminder reminder) {
        return reminder.plan().dueAt().toEpochMilli() + "_" + reminder.id();
    }

    private static ReminderQuery.Cursor parseCursor(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        if (!parts.matches()) {
            throw new IllegalArgumentException("A cursor has a due time and an id");
        }
        return new ReminderQuery.Cursor(
                Instant.ofEpochMilli(Long.parseLong(parts.group(1))), new ReminderId(parts.group(2)));
    }
}
