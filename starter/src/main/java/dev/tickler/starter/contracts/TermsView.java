package dev.tickler.starter.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.Reason;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.store.BlockedAddresses;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A contract's terms. The dates are those of the current renewal, or of the last if none is to come. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record TermsView(
        String customer,
        LocalDate renewalDate,
        LocalDate deadline,
        boolean deadlinePassed,
        int noticeDays,
        @Nullable Period renewsEvery,
        ZoneId timeZone,
        String locale,
        @Nullable String amount,
        @Nullable Currency currency,
        List<RecipientView> recipients,
        @Nullable OwnerView owner,
        @Nullable String policy,
        Map<String, String> fields) {

    /** A recipient, with the reason why messages to either address would be skipped. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record RecipientView(
            @JsonUnwrapped Recipient person,
            @Nullable Reason emailBlockedBy,
            @Nullable Reason phoneBlockedBy) {

        static RecipientView of(Recipient person, String tenantId, BlockedAddresses blocked) {
            return new RecipientView(
                    person,
                    Optional.ofNullable(person.email())
                            .flatMap(email -> blocked.to(tenantId, Channel.EMAIL, email))
                            .orElse(null),
                    person.consentingPhone()
                            .flatMap(phone -> blocked.to(tenantId, Channel.SMS, phone))
                            .orElse(null));
        }
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record OwnerView(
            @JsonUnwrapped ContractOwner person, @Nullable Reason emailBlockedBy) {
        static OwnerView of(ContractOwner person, String tenantId, BlockedAddresses blocked) {
            return new OwnerView(
                    person, blocked.to(tenantId, Channel.EMAIL, person.email()).orElse(null));
        }
    }

    /** Null for a contract without terms. */
    static @Nullable TermsView of(Contract contract, BlockedAddresses blocked, Instant now) {
        ContractTerms terms = contract.terms();
        if (terms == null) {
            return null;
        }
        String tenantId = contract.key().tenantId();
        Renewal renewal = terms.renewals()
                .notPassed(now)
                .findFirst()
                .orElse(terms.renewals().on(terms.renewalDate()));
        Money price = terms.price();
        return new TermsView(
                terms.customer(),
                renewal.date(),
                renewal.deadline(),
                renewal.isClosed(now),
                terms.noticeDays(),
                terms.renewsEvery(),
                terms.timeZone(),
                terms.locale().toLanguageTag(),
                price == null ? null : price.amount().toPlainString(),
                price == null ? null : price.currency(),
                terms.recipients().stream()
                        .map(person -> RecipientView.of(person, tenantId, blocked))
                        .toList(),
                terms.owner() == null ? null : OwnerView.of(terms.owner(), tenantId, blocked),
                terms.schedule().policy(),
                terms.fields());
    }
}
