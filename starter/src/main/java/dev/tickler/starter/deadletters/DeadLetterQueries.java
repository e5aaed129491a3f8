package dev.tickler.starter.deadletters;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.FailureCause;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.platform.providers.FailureAdvice;
import dev.tickler.starter.access.Caller;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.listing.Page;
import dev.tickler.starter.listing.Paging;
import dev.tickler.store.AuditLog;
import dev.tickler.store.DeadLetterRepository;
import dev.tickler.store.PendingDecisions;
import dev.tickler.store.ReminderRepository;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Lists, groups and shows dead letters. */
@Component
public class DeadLetterQueries {
    private static final Pattern POSITION = Pattern.compile("(\\d{1,15})-([0-9a-f]{32})");

    /** The open dead letters that have one cause. */
    public record Group(@JsonUnwrapped FailureCause cause, long count, Instant oldest, String advice) {
        static Group of(Reminder reminder) {
            FailureCause cause = FailureCause.of(reminder);
            return new Group(cause, 1, reminder.failure().failedAt(), FailureAdvice.on(cause));
        }

        Group and(Group newer) {
            return new Group(cause, count + newer.count, oldest, advice);
        }
    }

    private final PendingDecisions decisions;
    private final AuditLog audit;
    private final ReminderRepository reminders;
    private final DeadLetterRepository deadLetters;
    private final InstantSource clock;

    DeadLetterQueries(
            PendingDecisions decisions,
            AuditLog audit,
            ReminderRepository reminders,
            DeadLetterRepository deadLetters,
            InstantSource clock) {
        this.decisions = decisions;
        this.audit = audit;
        this.reminders = reminders;
        this.deadLetters = deadLetters;
        this.clock = clock;
    }

    /** Oldest first. */
    public Page<DeadLetterItem> list(Caller caller, DeadLetterSelection selection, Paging paging) {
        DeadLetterRepository.Cursor from =
                paging.position(DeadLetterQueries::cursorAt).orElse(DeadLetterRepository.Cursor.START);
        Page<Reminder> page = paging.page(
                matching(caller, selection, from).limit(paging.toFetch()).toList(),
                last -> last.failure().failedAt().toEpochMilli() + "-" + last.id());
        Map<ReminderId, PendingDecisions.Order> waiting =
                decisions.waitingFor(page.items().stream().map(Reminder::id));
        return page.map(reminder ->
                new DeadLetterItem(DeadLetterSummary.of(reminder), WaitingDecision.of(waiting.get(reminder.id()))));
    }

    /** The largest first. */
    public List<Group> causes(Caller caller, DeadLetterSelection selection) {
        return matching(caller, selection, DeadLetterRepository.Cursor.START)
                .map(Group::of)
                .collect(toMap(Group::cause, group -> group, Group::and))
                .values()
                .stream()
                .sorted(Comparator.comparingLong(Group::count).reversed().thenComparing(Group::oldest))
                .toList();
    }

    public DeadLetterView show(Caller caller, String id) {
        Reminder reminder = find(caller, id);
        WaitingDecision waiting =
                WaitingDecision.of(decisions.waitingFor(reminder.id()).orElse(null));
        return DeadLetterView.of(reminder, waiting, audit.of(reminder.id()), clock.instant());
    }

    /** Another tenant's dead letter gets the same answer as one that does not exist. */
    Reminder find(Caller caller, String id) {
        return reminders
                .find(new ReminderId(ApiException.parse("the id", id, ValueParsers::id)))
                .filter(reminder -> reminder.deadLetter() != null
                        && caller.sees(reminder.key().contract().tenantId()))
                .orElseThrow(() -> ApiException.notFound("There is no dead letter " + id));
    }

    private Stream<Reminder> matching(Caller caller, DeadLetterSelection selection, DeadLetterRepository.Cursor from) {
        return deadLetters.matching(selection.filterFor(caller, clock.instant()), from);
    }

    private static DeadLetterRepository.Cursor cursorAt(String position) {
        Matcher parts = POSITION.matcher(position);
        if (!parts.matches()) {
            throw new IllegalArgumentException();
        }
        return new DeadLetterRepository.Cursor(
                Instant.ofEpochMilli(Long.parseLong(parts.group(1))), new ReminderId(parts.group(2)));
    }
}
