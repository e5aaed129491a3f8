package dev.tickler.messages;

import dev.tickler.domain.SampleContract;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.intake.config.Tenants;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;

/** Writes a sample contract's messages as the worker would. */
record SampleMessages(MessageComposer composer) {
    static final SampleMessages BUILT_IN = new SampleMessages(new MessageComposer(Tenants.UNCONFIGURED));
    static final Instant NEW_YEAR = SampleContract.at("2027-01-01T00:00Z");

    static List<Reminder> remindersOf(SampleContract sample) {
        return Planner.forecast(Contract.from(sample.upserted(NEW_YEAR), NEW_YEAR), CatchUpMode.SKIP, NEW_YEAR, 1)
                .toList();
    }

    Message email(SampleContract sample) {
        return first(sample, key -> key.channel() == Channel.EMAIL && !key.isToOwner());
    }

    Message escalation(SampleContract sample) {
        return first(sample.ownedBy("accounts@example.com"), ReminderKey::isToOwner);
    }

    String sms(SampleContract sample) {
        return first(sample, key -> key.channel() == Channel.SMS).text();
    }

    /** The message of a step that a new contract does not have. */
    Message asStep(String step, Channel channel, SampleContract sample) {
        Reminder first = remindersOf(sample).getFirst();
        ReminderKey key = first.key();
        return write(
                sample,
                first.withKey(new ReminderKey(key.contract(), key.renewalDate(), step, channel, key.address())));
    }

    Message write(SampleContract sample, Reminder reminder) {
        return composer.compose(sample.terms(), reminder, reminder.plan().dueAt());
    }

    private Message first(SampleContract sample, Predicate<ReminderKey> wanted) {
        return write(
                sample,
                remindersOf(sample).stream()
                        .filter(reminder -> wanted.test(reminder.key()))
                        .findFirst()
                        .orElseThrow());
    }
}
