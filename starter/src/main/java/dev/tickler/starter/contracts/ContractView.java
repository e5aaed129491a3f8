package dev.tickler.starter.contracts;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.store.BlockedAddresses;
import dev.tickler.store.ContractWithReminders;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A contract as the API shows it.
 *
 * @param refusesEvents whether it has been erased and not reinstated since
 * @param coverage that of the current renewal; null if there is none
 * @param stopped every acknowledgement and waiver, also of dates on which the contract no longer renews
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record ContractView(
        String tenantId,
        String contractId,
        Contract.Standing status,
        boolean refusesEvents,
        String eventId,
        Instant occurredAt,
        @JsonUnwrapped @Nullable TermsView terms,
        @Nullable Coverage coverage,
        @Nullable UncoveredReason reason,
        List<RenewalWithStop> renewals,
        List<StopView> stopped,
        String workflowId,
        List<ReminderView> reminders) {

    /** A renewal, and the acknowledgement or waiver that holds for it. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record RenewalWithStop(
            @JsonUnwrapped RenewalCoverage renewal,
            @Nullable StopView stop) {}

    /**
     * An acknowledgement or a waiver.
     *
     * @param address where the reminder went whose link was followed; null if a key was used
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record StopView(
            LocalDate renewalDate,
            Reason reason,
            Instant at,
            @Nullable String by,
            @Nullable String reminderId,
            @Nullable String address) {

        static StopView of(RenewalStop stop, List<Reminder> reminders) {
            String address = reminders.stream()
                    .filter(reminder -> reminder.id().value().equals(stop.reminderId()))
                    .map(reminder -> ReminderView.addressOf(reminder.key()))
                    .findFirst()
                    .orElse(null);
            return new StopView(stop.renewalDate(), stop.reason(), stop.at(), stop.by(), stop.reminderId(), address);
        }
    }

    static ContractView of(ContractWithReminders stored, BlockedAddresses blocked, Instant now) {
        Contract contract = stored.contract();
        RenewalCoverage current =
                RenewalCoverage.currentOf(stored.renewals(), now).get(contract.key());
        Function<RenewalStop, StopView> stopView = stop -> StopView.of(stop, stored.reminders());
        return new ContractView(
                contract.key().tenantId(),
                contract.key().contractId(),
                contract.standing(now),
                contract.erased(),
                contract.eventId(),
                contract.occurredAt(),
                TermsView.of(contract, blocked, now),
                current == null ? null : current.coverage(),
                current == null ? null : current.reason(),
                stored.renewals().stream()
                        .map(status -> new RenewalWithStop(
                                RenewalCoverage.of(status, now),
                                contract.stopOf(status.renewal().date())
                                        .map(stopView)
                                        .orElse(null)))
                        .toList(),
                contract.stops().stream().map(stopView).toList(),
                RenewalWorkflow.id(contract.key()),
                stored.reminders().stream()
                        .map(reminder -> ReminderView.of(
                                reminder, blocked.blocking(reminder).orElse(null)))
                        .toList());
    }
}
