package dev.tickler.store;

import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A contract before and after an edit. It says which of the stored renewals planning needs.
 *
 * @param before null if the contract is new
 */
record ContractEdit(@Nullable Contract before, Contract after) {
    /** Time passes between loading and planning, and a clock can be set back. */
    private static final Duration CLOCK_MARGIN = Duration.ofHours(1);

    /** The two that can be planned at once, and one more in case a deadline ends between loading and planning. */
    private static final int UPCOMING_RENEWALS = 3;

    static ContractEdit none(Contract contract) {
        return new ContractEdit(contract, contract);
    }

    /** Whether it can change past renewals too. A new address can, because it gets back its erased reminders. */
    boolean affectsHistory() {
        return before != null
                && (before.cancelled() != after.cancelled()
                        || !before.stops().equals(after.stops())
                        || !ownerOf(before).equals(ownerOf(after))
                        || !addressesOf(before).equals(addressesOf(after)));
    }

    /** The dates that may be planned. A date that the contract had once before still has its reminders from then. */
    Stream<LocalDate> comingDates(Instant now) {
        return after.termsInForce().stream()
                .map(ContractTerms::renewals)
                .flatMap(dates -> Stream.concat(
                        dates.notPassed(now.minus(CLOCK_MARGIN)).takeWhile(renewal -> renewal.isClosed(now)),
                        dates.upcoming(now).limit(UPCOMING_RENEWALS)))
                .map(Renewal::date);
    }

    /** About how many reminders planning will hold in memory. */
    int size() {
        return Math.max(sizeOf(after), before == null ? 0 : sizeOf(before));
    }

    private static int sizeOf(Contract contract) {
        return contract.terms() == null ? 0 : contract.terms().remindersPerRenewal();
    }

    private static List<String> addressesOf(Contract contract) {
        return Optional.ofNullable(contract.terms()).stream()
                .flatMap(ContractTerms::addresses)
                .toList();
    }

    private static Optional<String> ownerOf(Contract contract) {
        return Optional.ofNullable(contract.terms()).map(ContractTerms::owner).map(ContractOwner::email);
    }
}
