package dev.tickler.domain.contract;

import dev.tickler.domain.EnumCodes;
import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.calendar.RenewalDates;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A contract's current state, as its events and operators have left it.
 *
 * @param eventId the event that last changed something, or the latest cancel
 * @param occurredAt when the latest event happened, whether or not it changed anything
 * @param receivedAt when that event arrived
 * @param erased whether its personal data has been erased, after which no event may bring it back
 * @param terms null if a cancel is all that has arrived, or if they have been erased
 */
public record Contract(
        ContractKey key,
        String eventId,
        Instant occurredAt,
        Instant receivedAt,
        boolean cancelled,
        boolean erased,
        @Nullable ContractTerms terms,
        List<RenewalStop> stops) {

    /** How far a sender's clock may be ahead of ours before its timestamps are distrusted. */
    private static final Duration MAX_CLOCK_SKEW = Duration.ofMinutes(1);

    public enum Standing {
        ACTIVE,
        CANCELLED,
        ENDED,
        ERASED;

        @Override
        public String toString() {
            return EnumCodes.of(this);
        }
    }

    public static Contract from(ContractEvent event, Instant now) {
        return new Contract(
                event.contract(),
                event.eventId(),
                event.occurredAt(),
                now,
                event.cancels(),
                false,
                event.terms(),
                List.of());
    }

    /** Events count in the order in which they happened. On a tie a cancel wins, and otherwise the later arrival. */
    public boolean isNewerThan(ContractEvent event, Instant now) {
        boolean onlyOursIsAhead = isAhead(occurredAt, receivedAt) && !isAhead(event.occurredAt(), now);
        Instant changedAt = onlyOursIsAhead ? estimatedTimeOfChange() : occurredAt;
        return changedAt.isAfter(event.occurredAt())
                || (changedAt.equals(event.occurredAt()) && cancelled && !event.cancels());
    }

    private static boolean isAhead(Instant timestamp, Instant arrival) {
        return timestamp.isAfter(arrival.plus(MAX_CLOCK_SKEW));
    }

    /** An event cannot have happened after it arrived. The estimate is biased so that a cancel wins a close race. */
    private Instant estimatedTimeOfChange() {
        return cancelled ? receivedAt : receivedAt.minus(MAX_CLOCK_SKEW);
    }

    public Contract after(ContractEvent event, Instant now) {
        ContractTerms newTerms = event.terms();
        // A repeated cancel stores its id, because an import may only undo a cancel that came from an import.
        boolean same = alreadyReflects(event) && !cancelled;
        return new Contract(
                key,
                same ? eventId : event.eventId(),
                event.occurredAt(),
                now,
                event.cancels(),
                erased,
                newTerms == null ? terms : newTerms,
                stops.stream()
                        .filter(stop -> newTerms == null || !lapses(stop, newTerms.renewals(), now))
                        .toList());
    }

    /**
     * An acknowledgement lapses if the deadline moves earlier, since the person relies on the deadline that they saw.
     */
    private boolean lapses(RenewalStop stop, RenewalDates changed, Instant now) {
        Renewal renewal = changed.on(stop.renewalDate());
        return stop.isAcknowledgement()
                && !renewal.hasPassed(now)
                && (terms == null
                        || renewal.deadline()
                                .isBefore(terms.renewals().on(renewal.date()).deadline()));
    }

    public boolean alreadyReflects(ContractEvent event) {
        return event.cancels() ? cancelled : !cancelled && Objects.equals(terms, event.terms());
    }

    public Contract under(Policy policy) {
        return terms == null ? this : with(erased, terms.under(policy), stops);
    }

    public Contract erase() {
        return with(true, null, stops);
    }

    /** Lets the next event bring an erased contract back. */
    public Contract reinstate() {
        return with(false, terms, stops);
    }

    /** A repeat of the renewal's latest stop changes nothing. */
    public Contract with(RenewalStop stop) {
        boolean repeated = stopOf(stop.renewalDate())
                .filter(latest -> latest.reason() == stop.reason())
                .isPresent();
        return repeated
                ? this
                : with(
                        erased,
                        terms,
                        Stream.concat(stops.stream(), Stream.of(stop)).toList());
    }

    private Contract with(boolean isErased, @Nullable ContractTerms newTerms, List<RenewalStop> newStops) {
        return new Contract(key, eventId, occurredAt, receivedAt, cancelled, isErased, newTerms, newStops);
    }

    /** The renewal's latest acknowledgement or waiver. */
    public Optional<RenewalStop> stopOf(LocalDate renewalDate) {
        return stops.reversed().stream()
                .filter(stop -> stop.renewalDate().equals(renewalDate))
                .findFirst();
    }

    public Optional<ContractTerms> termsInForce() {
        return cancelled ? Optional.empty() : Optional.ofNullable(terms);
    }

    /** The renewal whose date comes next, even if its deadline has ended. */
    public Optional<Renewal> currentRenewal(Instant now) {
        return termsInForce()
                .flatMap(inForce -> inForce.renewals().notPassed(now).findFirst());
    }

    /** The renewal whose deadline comes next. */
    public Optional<Renewal> upcomingRenewal(Instant now) {
        return termsInForce()
                .flatMap(inForce -> inForce.renewals().upcoming(now).findFirst());
    }

    public boolean recurs() {
        return termsInForce().map(ContractTerms::renewsEvery).isPresent();
    }

    public Standing standing(Instant now) {
        if (termsInForce().isEmpty()) {
            return cancelled ? Standing.CANCELLED : Standing.ERASED;
        }
        return currentRenewal(now).isPresent() ? Standing.ACTIVE : Standing.ENDED;
    }
}
