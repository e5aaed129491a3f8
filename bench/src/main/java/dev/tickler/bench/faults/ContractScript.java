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

/** The seeded life of every contract in a fault test: what is posted when, and what should come of it. */
record ContractScript(List<Life> lives) {
    private static final Set<Channel> BOTH = Set.of(Channel.EMAIL, Channel.SMS);

    /**
     * One event as it is posted.
     *
     * @param job null for a cancel
     * @param order its place among the contract's events by the time they happened
     */
    record Post(Instant at, Life life, @Nullable ScheduledReminder job, int order, JsonNode json) {}

    static final class Life {
        final List<ScheduledReminder> versions = new ArrayList<>();
        final List<Post> posts = new ArrayList<>();
        boolean cancelled;

        /** When the first event that rules out each version was acknowledged. */
        final Map<ScheduledReminder, Instant> ruledOutAt = new ConcurrentHashMap<>();

        void acknowledged(Post post, Instant at) {
            versions.stream()
                    .filter(job -> job.version() < post.order())
                    .forEach(job -> ruledOutAt.putIfAbsent(job, at));
        }

        private void post(Instant at, @Nullable ScheduledReminder job, Instant start, Random random) {
            int order = job == null ? versions.size() + 1 : job.version();
            SampleEvent event =
                    job == null ? SampleEvent.cancel(versions.getFirst().contractId()) : job.event();
            JsonNode json =
                    event.with("occurredAt", start.plusMillis(order).toString()).json();
            posts.add(new Post(at, this, job, order, json));
            if (random.nextInt(5) == 0) {
                posts.add(new Post(at.plusMillis(random.nextInt(20_000)), this, job, order, json));
            }
        }
    }

    /** Of the contracts a tenth are moved and a tenth cancelled, near their instant or even before they are created. */
    static ContractScript of(int contracts, Instant start, Duration length, Random random) {
        List<Life> lives = new ArrayList<>();
        for (int i = 0; i < contracts; i++) {
            Life life = new Life();
            Instant posted = start.plusMillis(random.nextLong(length.toMillis()));
            Instant due = posted.plusMillis(random.nextInt(1000, 15_000)).truncatedTo(ChronoUnit.MILLIS);
            // Two contracts share each address, so that similar messages meet in the providers' logs.
            ScheduledReminder first = new ScheduledReminder(ScheduledReminder.nextContract(), 1, i / 2, due, BOTH);
            life.versions.add(first);
            life.post(posted, first, start, random);

            Instant change =
                    random.nextInt(4) == 0 ? posted.minusSeconds(1) : due.plusMillis(random.nextInt(-1000, 1000));
            int fate = random.nextInt(10);
            if (fate == 0) {
                life.cancelled = true;
                life.post(change, null, start, random);
            } else if (fate == 1) {
                ScheduledReminder moved =
                        new ScheduledReminder(first.contract(), 2, first.person(), due.plusSeconds(5), BOTH);
                life.versions.add(moved);
                life.post(change, moved, start, random);
            }
            lives.add(life);
        }
        return new ContractScript(lives);
    }

    List<Post> posts() {
        return lives.stream()
                .flatMap(life -> life.posts.stream())
                .sorted(comparing(Post::at))
                .toList();
    }
}
