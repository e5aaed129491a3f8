package dev.tickler.starter.intake;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.coverage.CoverageForecast;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.intake.EventReader;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.messages.Message;
import dev.tickler.messages.MessageComposer;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.contracts.RenewalCoverage;
import dev.tickler.starter.http.ApiException;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;

/** Shows what an event would send, using the real planner and message composer. Nothing is stored. */
@Service
class PreviewService {
    private static final int MAX_RENEWALS = 120;
    private static final int MAX_REMINDERS = 20_000;

    /** The reminders can be for a later renewal than the current one, if the deadline of that has passed. */
    record Preview(@JsonUnwrapped @Nullable RenewalCoverage current, List<Item> reminders) {}

    record Item(
            LocalDate renewalDate,
            String step,
            Channel channel,
            String to,
            Instant dueAt,
            String subject,
            String text,
            String html) {}

    private final EventReader reader;
    private final MessageComposer composer;
    private final InstantSource clock;

    PreviewService(EventReader reader, MessageComposer composer, InstantSource clock) {
        this.reader = reader;
        this.composer = composer;
        this.clock = clock;
    }

    Preview preview(Caller caller, JsonNode event, @Nullable String asOf, int renewals, CatchUpMode catchUpMode) {
        if (renewals < 1 || renewals > MAX_RENEWALS) {
            throw ApiException.badRequest("renewals must be from 1 to " + MAX_RENEWALS);
        }
        // The plus of an offset arrives as a space unless the caller encodes it.
        Instant from = asOf == null
                ? clock.instant()
                : ApiException.parse("asOf", asOf.replace(' ', '+'), ValueParsers::instant);
        caller.requireOwnTenant(List.of(event));
        return switch (reader.read(event, Collections.max(List.of(from, clock.instant())))) {
            case EventReader.Invalid invalid -> throw ApiException.invalid(invalid.problems());
            case EventReader.Valid valid -> forecast(Contract.from(valid.event(), from), catchUpMode, from, renewals);
        };
    }

    private Preview forecast(Contract contract, CatchUpMode catchUpMode, Instant from, int renewals) {
        List<Reminder> reminders = Planner.forecast(contract, catchUpMode, from, renewals)
                .limit(MAX_REMINDERS + 1)
                .toList();
        if (reminders.size() > MAX_REMINDERS) {
            throw ApiException.badRequest(
                    "A preview shows at most " + MAX_REMINDERS + " reminders. Ask for fewer renewals.");
        }
        return new Preview(
                CoverageForecast.ofCurrentRenewal(contract, reminders, from)
                        .map(status -> RenewalCoverage.of(status, from))
                        .orElse(null),
                itemsOf(requireNonNull(contract.terms()), reminders));
    }

    /** Composes each message only as the answer is written. All of them together can be larger than the heap. */
    private List<Item> itemsOf(ContractTerms terms, List<Reminder> reminders) {
        List<Reminder> inOrder = reminders.stream()
                .sorted(comparing((Reminder reminder) -> reminder.plan().dueAt())
                        .thenComparing(reminder -> reminder.key().channel()))
                .toList();
        return new AbstractList<>() {
            @Override
            public Item get(int index) {
                return itemOf(terms, inOrder.get(index));
            }

            @Override
            public int size() {
                return inOrder.size();
            }
        };
    }

    private Item itemOf(ContractTerms terms, Reminder reminder) {
        ReminderKey key = reminder.key();
        Instant dueAt = reminder.plan().dueAt();
        Message message = composer.compose(terms, reminder, dueAt).redacted();
        return new Item(
                key.renewalDate(),
                key.step(),
                key.channel(),
                key.address(),
                dueAt,
                message.subject(),
                message.text(),
                message.html());
    }
}
