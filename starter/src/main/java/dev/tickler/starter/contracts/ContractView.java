package dev.tickler.starter.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Owner;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.domain.contract.Stop;
import dev.tickler.domain.contract.Terms;
import dev.tickler.store.Dossier;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A contract as the API shows it.
 *
 * @param stopped the renewals whose reminders a person has called off
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ContractView(
        String tenantId,
        String contractId,
        Contract.Standing status,
        String eventId,
        Instant occurredAt,
        @JsonUnwrapped @Nullable TermsView terms,
        List<Stop> stopped,
        String workflowId,
        List<ReminderView> reminders) {

    /** The dates are those of the current renewal, whose deadline may have ended, or of the last if none is to come. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record TermsView(
            String customer,
            LocalDate renewalDate,
            LocalDate deadline,
            int noticeDays,
            @Nullable Period renewsEvery,
            ZoneId timeZone,
            String locale,
            @Nullable String amount,
            @Nullable Currency currency,
            List<Recipient> recipients,
            @Nullable Owner owner,
            @Nullable String policy,
            Map<String, String> fields) {

        static TermsView of(Terms terms, Instant now) {
            Renewal renewal = terms.renewals()
                    .notPassed(now)
                    .findFirst()
                    .orElse(terms.renewals().on(terms.renewalDate()));
            Money price = terms.price();
            return new TermsView(
                    terms.customer(),
                    renewal.date(),
                    renewal.deadline(),
                    terms.noticeDays(),
                    terms.renewsEvery(),
                    terms.timeZone(),
                    terms.locale().toLanguageTag(),
                    price == null ? null : price.amount().toPlainString(),
                    price == null ? null : price.currency(),
                    terms.recipients(),
                    terms.owner(),
                    terms.schedule().policy(),
                    terms.fields());
        }
    }

    public static ContractView of(Dossier dossier, Instant now) {
        Contract contract = dossier.contract();
        return new ContractView(
                contract.key().tenantId(),
                contract.key().contractId(),
                contract.standing(now),
                contract.eventId(),
                contract.occurredAt(),
                contract.terms() == null ? null : TermsView.of(contract.terms(), now),
                contract.stops(),
                RenewalWorkflow.id(contract.key()),
                dossier.reminders().stream().map(ReminderView::of).toList());
    }
}
