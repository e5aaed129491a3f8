package dev.tickler.bench.faults;

import dev.tickler.bench.environment.ManagedProcess;
import dev.tickler.bench.environment.Sleep;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Kills, freezes and restarts processes at seeded moments. */
final class FaultInjector {
    /** Past a claim's lease and past the timeout of an activity, for Tickler and for the baseline. */
    static final Duration FREEZE = Duration.ofSeconds(35);

    private final SystemUnderTest subject;
    private final List<Runnable> blows = new ArrayList<>();
    private final Random random;
    private final Set<ManagedProcess> frozen = ConcurrentHashMap.newKeySet();
    private final List<CompletableFuture<Void>> thaws = new ArrayList<>();

    FaultInjector(SystemUnderTest subject, int kills, int freezes, List<Runnable> restarts, Random random) {
        this.subject = subject;
        this.random = random;
        blows.addAll(Collections.nCopies(kills, () -> victim().killAndRestart()));
        blows.addAll(Collections.nCopies(freezes, this::freeze));
        blows.addAll(restarts);
        Collections.shuffle(blows, random);
    }

    /** Spreads the blows over that time, or longer if it must wait for a worker to be up to strike it. */
    void wreak(Instant start, Duration length) {
        for (int i = 0; i < blows.size(); i++) {
            Sleep.until(start.plus(length.multipliedBy(i + 1L).dividedBy(blows.size() + 1L)));
            blows.get(i).run();
        }
        thaws.forEach(CompletableFuture::join);
    }

    /** Does a supervisor's job: a process that starts while its database is down ends at once. */
    void reviveTheFallen() {
        subject.roles().stream().filter(role -> !role.process().isAlive()).forEach(ManagedProcess::killAndRestart);
    }

    private void freeze() {
        ManagedProcess worker = victim();
        frozen.add(worker);
        worker.process().signal("STOP");
        thaws.add(CompletableFuture.runAsync(
                () -> {
                    worker.process().signal("CONT");
                    frozen.remove(worker);
                },
                CompletableFuture.delayedExecutor(FREEZE.toSeconds(), TimeUnit.SECONDS)));
    }

    /** A worker that is at work, since a blow to one that is still starting would test nothing. */
    private ManagedProcess victim() {
        int preferred = random.nextInt(subject.workers().size());
        for (int i = preferred; ; i++) {
            reviveTheFallen();
            ManagedProcess worker = subject.workers().get(i % subject.workers().size());
            if (worker.isUp() && !frozen.contains(worker)) {
                Sleep.of(Duration.ofSeconds(i > preferred + 1 ? 2 : 0));
                return worker;
            }
            Sleep.of(Duration.ofMillis(100));
        }
    }
}
