package dev.tickler.messages;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.intake.config.Tenants;
import java.text.NumberFormat;
import java.time.Instant;
import java.util.Currency;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The data that one message is rendered from, and the time at which it is sent. */
record MessageFacts(
        Tenants tenants, ContractTerms terms, Reminder reminder, Renewal renewal, Instant at, LinkSigner links) {
    MessageFacts(Tenants tenants, ContractTerms terms, Reminder reminder, Instant at, LinkSigner links) {
        this(tenants, terms, reminder, reminder.plan().renewal(), at, links);
    }

    ReminderKey key() {
        return reminder.key();
    }

    long daysLeft() {
        return renewal().daysLeft(at);
    }

    String sender() {
        return requireNonNullElse(
                tenants.get(key().contract().tenantId()).sender().name(), "");
    }

    String url(Link.Purpose purpose) {
        return links.urlOf(new Link(purpose, reminder.id())).orElse("");
    }

    /** The name of the message's recipient; empty if the contract gives none. */
    String name() {
        if (key().isToOwner()) {
            return Optional.ofNullable(terms.owner()).map(ContractOwner::name).orElse("");
        }
        return terms.recipients().stream()
                .filter(recipient -> recipient.has(key().address()))
                .map(Recipient::name)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    /** Lists the recipients for the owner. It is empty for a recipient, who must not see the others' details. */
    String contacts() {
        if (!key().isToOwner()) {
            return "";
        }
        return terms.recipients().stream()
                .map(person -> Stream.of(person.name(), person.email(), person.phone())
                        .filter(Objects::nonNull)
                        .collect(joining(", ")))
                .collect(joining("; "));
    }

    String amount() {
        Money price = terms.price();
        if (price == null) {
            return "";
        }
        Currency currency = price.currency();
        NumberFormat format = currency == null
                ? NumberFormat.getNumberInstance(terms.locale())
                : NumberFormat.getCurrencyInstance(terms.locale());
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
