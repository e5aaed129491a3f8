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
    /** Longer than a claim's lease and an activity's timeout, both in Tickler and in the baseline. */
    static final Duration FREEZE_DURATION = Duration.ofSeconds(35);

    private final SystemUnderTest system;
    private final List<Runnable> faults = new ArrayList<>();
    private final Random random;
    private final Set<ManagedProcess> frozen = ConcurrentHashMap.newKeySet();
    private final List<CompletableFuture<Void>> unfreezes = new ArrayList<>();

    FaultInjector(SystemUnderTest system, int kills, int freezes, List<Runnable> restarts, Random random) {
        this.system = system;
        this.random = random;
        faults.addAll(Collections.nCopies(kills, this::killWorker));
        faults.addAll(Collections.nCopies(freezes, this::freeze));
        faults.addAll(restarts);
        Collections.shuffle(faults, random);
    }

    /** Spreads the faults evenly over the period. It takes longer if it has to wait for a worker to start. */
    void inject(Instant start, Duration length) {
        for (int i = 0; i < faults.size(); i++) {
            Sleep.until(start.plus(length.multipliedBy(i + 1L).dividedBy(faults.size() + 1L)));
            faults.get(i).run();
        }
        unfreezes.forEach(CompletableFuture::join);
    }

    void killWorker() {
        pickRunningWorker().killAndRestart();
    }

    /** Does a supervisor's job. A process exits at once if it starts while its database is down. */
    void restartDeadProcesses() {
        system.processes().forEach(ManagedProcess::restartIfDead);
    }

    private void freeze() {
        ManagedProcess worker = pickRunningWorker();
        frozen.add(worker);
        worker.process().signal("STOP");
        unfreezes.add(CompletableFuture.runAsync(
                () -> {
                    worker.process().signal("CONT");
                    frozen.remove(worker);
                },
                CompletableFuture.delayedExecutor(FREEZE_DURATION.toSeconds(), TimeUnit.SECONDS)));
    }

    /** Picks a worker that is up and not frozen, because killing one that is still starting would test nothing. */
    private ManagedProcess pickRunningWorker() {
        int preferred = random.nextInt(system.workers().size());
        for (int i = preferred; ; i++) {
            restartDeadProcesses();
            ManagedProcess worker = system.workers().get(i % system.workers().size());
            if (worker.isUp() && !frozen.contains(worker)) {
                Sleep.of(Duration.ofSeconds(i > preferred + 1 ? 2 : 0));
                return worker;
            }
            Sleep.of(Duration.ofMillis(100));
        }
    }
}
