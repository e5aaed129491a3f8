package dev.tickler.bench.faults;

import static java.util.Comparator.comparing;

import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.calendar.Channel;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The events of every contract in a fault test, generated from a seed, and the reminders that they should cause. */
record ContractScript(List<ContractHistory> histories) {
    private static final Set<Channel> BOTH_CHANNELS = Set.of(Channel.EMAIL, Channel.SMS);

    /**
     * One event, and the time at which it is posted.
     *
     * @param reminder null for a cancel
     * @param sequence its position among the contract's events, by {@code occurredAt}
     */
    record PostedEvent(
            Instant at, ContractHistory history, @Nullable ScheduledReminder reminder, int sequence, JsonNode json) {}

    static final class ContractHistory {
        final List<ScheduledReminder> versions = new ArrayList<>();
        final List<PostedEvent> posts = new ArrayList<>();
        boolean cancelled;

        /** When the first event that rules out each version was acknowledged. */
        final Map<ScheduledReminder, Instant> ruledOutAt = new ConcurrentHashMap<>();

        void acknowledged(PostedEvent post, Instant at) {
            versions.stream()
                    .filter(reminder -> reminder.version() < post.sequence())
                    .forEach(reminder -> ruledOutAt.putIfAbsent(reminder, at));
        }

        private void post(Instant at, @Nullable ScheduledReminder reminder, Instant start, Random random) {
            int sequence = reminder == null ? versions.size() + 1 : reminder.version();
            SampleEvent event =
                    reminder == null ? SampleEvent.cancel(versions.getFirst().contractId()) : reminder.event();
            JsonNode json = event.with("occurredAt", start.plusMillis(sequence).toString())
                    .json();
            posts.add(new PostedEvent(at, this, reminder, sequence, json));
            if (random.nextInt(5) == 0) {
                posts.add(new PostedEvent(at.plusMillis(random.nextInt(20_000)), this, reminder, sequence, json));
            }
        }
    }

    /** Moves a tenth of the contracts and cancels a tenth, near the due time or even before they are created. */
    static ContractScript of(int contracts, Instant start, Duration length, Random random) {
        List<ContractHistory> histories = new ArrayList<>();
        for (int i = 0; i < contracts; i++) {
            ContractHistory history = new ContractHistory();
            Instant posted = start.plusMillis(random.nextLong(length.toMillis()));
            Instant due = posted.plusMillis(random.nextInt(1000, 15_000)).truncatedTo(ChronoUnit.MILLIS);
            // Two contracts share each address, so that similar messages appear together in the providers' logs.
            ScheduledReminder first =
                    new ScheduledReminder(ScheduledReminder.nextContract(), 1, i / 2, due, BOTH_CHANNELS);
            history.versions.add(first);
            history.post(posted, first, start, random);

            Instant change =
                    random.nextInt(4) == 0 ? posted.minusSeconds(1) : due.plusMillis(random.nextInt(-1000, 1000));
            int changeKind = random.nextInt(10);
            if (changeKind == 0) {
                history.cancelled = true;
                history.post(change, null, start, random);
            } else if (changeKind == 1) {
                ScheduledReminder moved =
                        new ScheduledReminder(first.contract(), 2, first.person(), due.plusSeconds(5), BOTH_CHANNELS);
                history.versions.add(moved);
                history.post(change, moved, start, random);
            }
            histories.add(history);
        }
        return new ContractScript(histories);
    }

    List<PostedEvent> posts() {
        return histories.stream()
                .flatMap(history -> history.posts.stream())
                .sorted(comparing(PostedEvent::at))
                .toList();
    }
}
