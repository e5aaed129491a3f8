package dev.tickler.starter.deadletters;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickler.domain.reminder.DeadLetterSummary;
import dev.tickler.domain.reminder.Redrive;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.State;
import dev.tickler.starter.contracts.ReminderView;
import dev.tickler.starter.http.Refusal;
import dev.tickler.starter.temporal.Workflows;
import dev.tickler.store.DeadLetters;
import dev.tickler.store.Nudge;
import dev.tickler.store.Store;
import io.temporal.failure.TemporalException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/v1/dead-letters")
class DeadLettersApi {
    private static final int LARGEST_PAGE = 1000;
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,15})-([0-9a-f]{32})");

    /** @param next goes in {@code ?cursor=} to get the following page; null on the last */
    record Page(List<DeadLetterSummary> items, @Nullable String next) {}

    record Detail(@JsonUnwrapped DeadLetterSummary summary, boolean open, ReminderView reminder) {}

    /** @param status {@code requested}, or {@code already-closed} if there was nothing to do */
    record Answer(String status) {}

    private final Store store;
    private final Workflows workflows;
    private final InstantSource clock;

    DeadLettersApi(Store store, Workflows workflows, InstantSource clock) {
        this.store = store;
        this.workflows = workflows;
        this.clock = clock;
    }

    @GetMapping
    Page list(@RequestParam(defaultValue = "100") int limit, @RequestParam Optional<String> cursor) {
        if (limit < 1 || limit > LARGEST_PAGE) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "limit must be from 1 to " + LARGEST_PAGE);
        }
        List<Reminder> found =
                store.deadLetters().page(cursor.map(DeadLettersApi::parse).orElse(DeadLetters.Cursor.START), limit + 1);
        String next = found.size() > limit ? format(DeadLetters.Cursor.after(found.get(limit - 1))) : null;
        return new Page(found.stream().limit(limit).map(DeadLetterSummary::of).toList(), next);
    }

    @GetMapping("/{id}")
    Detail show(@PathVariable String id) {
        Reminder reminder = find(id);
        return new Detail(DeadLetterSummary.of(reminder), reminder.is(State.DEAD_LETTERED), ReminderView.of(reminder));
    }

    @PostMapping("/{id}/redrive")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Answer redrive(@PathVariable String id, @RequestParam(defaultValue = "false") boolean mayDuplicate) {
        Reminder reminder = find(id);
        Redrive.objection(reminder, mayDuplicate, clock.instant()).ifPresent(objection -> {
            boolean confirmable =
                    Redrive.objection(reminder, true, clock.instant()).isEmpty();
            throw new Refusal(HttpStatus.CONFLICT, objection + (confirmable ? " Add ?mayDuplicate=true." : ""));
        });
        return signal(reminder, mayDuplicate ? "redriveMayDuplicate" : "redrive");
    }

    @PostMapping("/{id}/discard")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Answer discard(@PathVariable String id) {
        return signal(find(id), "discard");
    }

    private Answer signal(Reminder reminder, String signal) {
        if (!reminder.is(State.DEAD_LETTERED)) {
            return new Answer("already-closed");
        }
        try {
            workflows.signalDeadLetter(Nudge.deadLetter(reminder, clock.instant()), signal);
            return new Answer("requested");
        } catch (TemporalException e) {
            throw new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "Temporal cannot be reached. The dead letter is kept; try again later.");
        }
    }

    private Reminder find(String id) {
        return store.reminders()
                .find(new ReminderId(id))
                .filter(reminder -> reminder.deadLetter() != null)
                .orElseThrow(() -> new Refusal(HttpStatus.NOT_FOUND, "There is no dead letter " + id));
    }

    private static String format(DeadLetters.Cursor cursor) {
        return cursor.failedAt().toEpochMilli() + "-" + cursor.id();
    }

    private static DeadLetters.Cursor parse(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        if (!parts.matches()) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "cursor must be the value of next from an earlier page");
        }
        return new DeadLetters.Cursor(
                Instant.ofEpochMilli(Long.parseLong(parts.group(1))), new ReminderId(parts.group(2)));
    }
}
