package dev.tickler.messages;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Owner;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.intake.config.Tenants;
import java.text.NumberFormat;
import java.time.Instant;
import java.util.Currency;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What one message is about, and when it is read. */
record Facts(Tenants tenants, Terms terms, Reminder reminder, Renewal renewal, Instant at, Links links) {
    Facts(Tenants tenants, Terms terms, Reminder reminder, Instant at, Links links) {
        this(tenants, terms, reminder, reminder.plan().renewal(), at, links);
    }

    Slot slot() {
        return reminder.slot();
    }

    long daysLeft() {
        return renewal().daysLeft(at);
    }

    String sender() {
        return requireNonNullElse(
                tenants.get(slot().contract().tenantId()).sender().name(), "");
    }

    String url(Link.Purpose purpose) {
        return links.urlOf(new Link(purpose, reminder.id())).orElse("");
    }

    /** Of the person who is written to; empty if the contract gives none. */
    String name() {
        if (slot().isToOwner()) {
            return Optional.ofNullable(terms.owner()).map(Owner::name).orElse("");
        }
        return terms.recipients().stream()
                .filter(recipient -> recipient.has(slot().address()))
                .map(Recipient::name)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
    }

    /** Only the owner is told whom to call. Recipients do not learn of each other. */
    String contacts() {
        if (!slot().isToOwner()) {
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
