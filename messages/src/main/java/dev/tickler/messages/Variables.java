package dev.tickler.messages;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.input.Tenant;
import java.text.NumberFormat;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.Currency;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** What a template may use. Every name is always there; one that does not apply is empty or false. */
final class Variables {
    private Variables() {}

    static Map<String, Object> of(Tenant tenant, Terms terms, Reminder reminder, Instant at) {
        Renewal renewal = reminder.plan().renewal();
        DateTimeFormatter dates =
                DateTimeFormatter.ofLocalizedDate(FormatStyle.LONG).withLocale(terms.locale());
        long daysLeft = renewal.daysLeft(at);
        return Map.ofEntries(
                Map.entry("sender", requireNonNullElse(tenant.sender().name(), "")),
                Map.entry("name", nameAt(reminder.slot().address(), terms)),
                Map.entry("customer", terms.customer()),
                Map.entry("contractId", reminder.slot().contract().contractId()),
                Map.entry("renewalDate", dates.format(renewal.date())),
                Map.entry("deadline", dates.format(renewal.deadline())),
                Map.entry("hasNotice", !renewal.deadline().equals(renewal.date())),
                Map.entry("when", daysLeft == 0 ? "today" : daysLeft == 1 ? "in 1 day" : "in " + daysLeft + " days"),
                Map.entry("amount", terms.price() == null ? "" : format(terms.price(), terms.locale())));
    }

    private static String nameAt(String address, Terms terms) {
        return terms.recipients().stream()
                .filter(recipient -> recipient.has(address))
                .map(Recipient::name)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    private static String format(Money price, Locale locale) {
        Currency currency = price.currency();
        NumberFormat format =
                currency == null ? NumberFormat.getNumberInstance(locale) : NumberFormat.getCurrencyInstance(locale);
        int decimals = price.amount().scale();
        if (currency != null) {
            format.setCurrency(currency);
            decimals = Math.max(
                    currency.getDefaultFractionDigits(),
                    price.amount().stripTrailingZeros().scale());
        }
        format.setMinimumFractionDigits(decimals);
        format.setMaximumFractionDigits(decimals);
        return format.format(price.amount());
    }
}
