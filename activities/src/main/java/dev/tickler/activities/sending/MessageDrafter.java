package dev.tickler.activities.sending;

import dev.tickler.activities.provider.Provider;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.ErrorCodes;
import dev.tickler.domain.reminder.MessageText;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.messages.Message;
import dev.tickler.messages.MessageComposer;
import dev.tickler.store.BouncedAddressQuery;
import dev.tickler.store.ContractRepository;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Writes a reminder's message and prepares the provider's request, so that neither delays the send. */
@Component
final class MessageDrafter {
    private static final Logger log = LoggerFactory.getLogger(MessageDrafter.class);

    /** A message that was written for sending at a certain time, from the reminder as it then was. */
    record Draft(Reminder reminder, Instant at, MessageText text, Provider.Call call) {
        /** False if the plan has changed since, or if the day has, which changes words such as "in 7 days". */
        boolean isValidFor(Reminder current, Instant now) {
            Renewal renewal = current.plan().renewal();
            return current.plan().equals(reminder.plan()) && renewal.dayOf(now).equals(renewal.dayOf(at));
        }
    }

    private final ContractRepository contracts;
    private final BouncedAddressQuery bouncedAddresses;
    private final MessageComposer composer;
    private final InstantSource clock;

    MessageDrafter(
            ContractRepository contracts,
            BouncedAddressQuery bouncedAddresses,
            MessageComposer composer,
            InstantSource clock) {
        this.contracts = contracts;
        this.bouncedAddresses = bouncedAddresses;
        this.composer = composer;
        this.clock = clock;
    }

    List<Draft> draft(List<Reminder> reminders, Function<Reminder, Instant> sendAt, Provider provider) {
        List<ReminderKey> keys = reminders.stream().map(Reminder::key).toList();
        Map<ContractKey, ContractTerms> terms =
                contracts.termsOf(keys.stream().map(ReminderKey::contract).toList());
        Predicate<ReminderKey> hasBounced = bouncedAddresses.among(keys);
        return reminders.stream()
                .map(reminder -> draft(
                        reminder,
                        Collections.max(List.of(sendAt.apply(reminder), clock.instant())),
                        terms.get(reminder.key().contract()),
                        hasBounced.test(reminder.key()),
                        provider))
                .toList();
    }

    private Draft draft(
            Reminder reminder, Instant at, @Nullable ContractTerms terms, boolean hasBounced, Provider provider) {
        if (terms == null) {
            // The contract has just been erased, so the claim will find nothing to send.
            return new Draft(
                    reminder, at, MessageText.NONE, instant -> new Outcome.NotBegun("The contract was erased"));
        }
        try {
            Message message = composer.compose(terms, reminder, at);
            return new Draft(
                    reminder,
                    at,
                    message.wording(terms.customer()),
                    provider.prepare(reminder, message, hasBounced, at));
        } catch (RuntimeException e) {
            // A retry would fail in the same way, so this becomes a dead letter. The exception's message can hold
            // personal data, so it goes to the store and not to the log.
            log.error(
                    "The message for {} could not be written: {}",
                    reminder.id(),
                    e.getClass().getName());
            Outcome failure = new Outcome.Refused(ErrorCodes.NOT_WRITTEN, "The message could not be written: " + e);
            return new Draft(reminder, at, MessageText.NONE, instant -> failure);
        }
    }
}
