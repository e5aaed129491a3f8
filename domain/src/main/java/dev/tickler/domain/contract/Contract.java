package dev.tickler.domain.contract;

import dev.tickler.domain.Codes;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.Renewal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of a contract.
 *
 * @param eventId the event that last changed something, or the latest cancel
 * @param occurredAt when the latest event happened, whether or not it changed anything
 * @param terms null if a cancel is all that has arrived, or if they have been erased
 */
public record Contract(
        ContractKey key,
        String eventId,
        Instant occurredAt,
        boolean cancelled,
        @Nullable Terms terms,
        List<Stop> stops) {

    public enum Standing {
        ACTIVE,
        CANCELLED,
        ENDED,
        ERASED;

        @Override
        public String toString() {
            return Codes.of(this);
        }
    }

    public static Contract from(ContractEvent event) {
        return new Contract(
                event.contract(), event.eventId(), event.occurredAt(), event.cancels(), event.terms(), List.of());
    }

    /** Events count in the order in which they happened. On a tie a cancel wins, and otherwise the later arrival. */
    public boolean isNewerThan(ContractEvent event) {
        return occurredAt.isAfter(event.occurredAt())
                || (occurredAt.equals(event.occurredAt()) && cancelled && !event.cancels());
    }

    public Contract after(ContractEvent event) {
        Terms newTerms = event.cancels() ? terms : event.terms();
        // A repeated cancel leaves its id, because a file may take back only a cancel that came from a file.
        boolean same = isAsToldBy(event) && !cancelled;
        return new Contract(
                key, same ? eventId : event.eventId(), event.occurredAt(), event.cancels(), newTerms, stops);
    }

    public boolean isAsToldBy(ContractEvent event) {
        return event.cancels() ? cancelled : !cancelled && Objects.equals(terms, event.terms());
    }

    public Contract under(Policy policy) {
        return terms == null ? this : new Contract(key, eventId, occurredAt, cancelled, terms.under(policy), stops);
    }

    public Contract erased() {
        return new Contract(key, eventId, occurredAt, cancelled, null, stops);
    }

    /** The first stop of a renewal stands. */
    public Contract with(Stop stop) {
        if (stopOf(stop.renewalDate()).isPresent()) {
            return this;
        }
        return new Contract(
                key,
                eventId,
                occurredAt,
                cancelled,
                terms,
                Stream.concat(stops.stream(), Stream.of(stop)).toList());
    }

    public Optional<Stop> stopOf(LocalDate renewalDate) {
        return stops.stream()
                .filter(stop -> stop.renewalDate().equals(renewalDate))
                .findFirst();
    }

    public Optional<Terms> termsInForce() {
        return cancelled ? Optional.empty() : Optional.ofNullable(terms);
    }

    /** The renewal whose deadline comes next. */
    public Optional<Renewal> upcomingRenewal(Instant now) {
        return termsInForce()
                .flatMap(inForce -> inForce.renewals().upcoming(now).findFirst());
    }

    public boolean recurs() {
        return termsInForce().map(Terms::renewsEvery).isPresent();
    }

    public Standing standing(Instant now) {
        return termsInForce()
                .map(inForce -> inForce.renewals().haveEnded(now) ? Standing.ENDED : Standing.ACTIVE)
                .orElse(cancelled ? Standing.CANCELLED : Standing.ERASED);
    }
}
