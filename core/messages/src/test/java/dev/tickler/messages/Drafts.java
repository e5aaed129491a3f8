package dev.tickler.messages;

import dev.tickler.domain.Sample;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Slot;
import dev.tickler.intake.config.Tenants;
import java.time.Instant;
import java.util.List;
import java.util.function.Predicate;

/** Writes a sample contract's messages as the worker would. */
record Drafts(Composer composer) {
    static final Drafts BUILT_IN = new Drafts(new Composer(Tenants.UNCONFIGURED));
    static final Instant NEW_YEAR = Sample.at("2027-01-01T00:00Z");

    static List<Reminder> remindersOf(Sample sample) {
        return Planner.forecast(Contract.from(sample.upserted(NEW_YEAR), NEW_YEAR), PassedSteps.SKIP, NEW_YEAR, 1)
                .toList();
    }

    Message email(Sample sample) {
        return first(sample, slot -> slot.channel() == Channel.EMAIL && !slot.isToOwner());
    }

    Message escalation(Sample sample) {
        return first(sample.ownedBy("accounts@example.com"), Slot::isToOwner);
    }

    String sms(Sample sample) {
        return first(sample, slot -> slot.channel() == Channel.SMS).text();
    }

    /** The message of a step that a new contract does not have. */
    Message asStep(String step, Channel channel, Sample sample) {
        Reminder first = remindersOf(sample).getFirst();
        Slot slot = first.slot();
        return write(sample, first.in(new Slot(slot.contract(), slot.renewalDate(), step, channel, slot.address())));
    }

    Message write(Sample sample, Reminder reminder) {
        return composer.compose(sample.terms(), reminder, reminder.plan().dueAt());
    }

    private Message first(Sample sample, Predicate<Slot> wanted) {
        return write(
                sample,
                remindersOf(sample).stream()
                        .filter(reminder -> wanted.test(reminder.slot()))
                        .findFirst()
                        .orElseThrow());
    }
}
