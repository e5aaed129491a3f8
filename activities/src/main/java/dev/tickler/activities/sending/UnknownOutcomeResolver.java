package dev.tickler.activities.sending;

import static java.util.Objects.requireNonNull;

import dev.tickler.activities.ProviderRegistry;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.reminder.LookupResult;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
import dev.tickler.store.DueReminderQuery;
import io.github.resilience4j.ratelimiter.RequestNotPermitted;
import java.time.Instant;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.stereotype.Component;

/** Finds out what became of a call whose answer was lost, and records that in the ledger. */
@Component
public final class UnknownOutcomeResolver {
    private final Map<Channel, MessageLogSearch> searches = new EnumMap<>(Channel.class);
    private final UnknownOutcomeRules rules;
    private final ReminderUpdater updater;
    private final DueReminderQuery query;
    private final InstantSource clock;

    UnknownOutcomeResolver(
            ProviderRegistry providers,
            SendingRules sendingRules,
            ReminderUpdater updater,
            DueReminderQuery query,
            InstantSource clock) {
        this.rules = sendingRules.unknownOutcomeRules();
        this.updater = updater;
        this.query = query;
        this.clock = clock;
        providers
                .channels()
                .forEach(channel -> searches.put(
                        channel, new MessageLogSearch(providers.of(channel).log(), rules, clock)));
    }

    Reminder resolve(Reminder found) {
        Reminder reminder = found.is(ReminderState.SENDING) ? updater.update(found, rules::expireClaim) : found;
        if (!reminder.is(ReminderState.UNKNOWN)) {
            return reminder;
        }
        try {
            LookupResult lookup =
                    requireNonNull(searches.get(reminder.key().channel())).lookUp(reminder);
            Instant claimedAt = reminder.attempts().getLast().startedAt();
            return updater.update(reminder, (current, now) -> rules.resolve(current, claimedAt, lookup, now));
        } catch (RequestNotPermitted busy) {
            // The look-ups are at their rate limit. A random delay spreads out the many that were refused together.
            return updater.update(
                    reminder,
                    (current, now) -> rules.postponeLookUp(
                            current, ThreadLocalRandom.current().nextDouble(), now));
        }
    }

    /** A parked reminder's workflow is asleep, so it would not notice that the worker which claimed it has died. */
    public void expireAbandonedClaims() {
        query.abandonedClaims(clock.instant()).forEach(reminder -> updater.update(reminder, rules::expireClaim));
    }
}
