package dev.tickler.bench.speed;

import dev.tickler.bench.baseline.SimpleLedger;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/** Measures the lateness of a burst that a design could not prepare for, or could not send when it was due. */
record BacklogBenchmark(CandidateRunner runner, int count) {
    private static final Duration DEFAULT_NOTICE = Duration.ofSeconds(5);
    private static final Duration PAUSE_AFTER_DUE = Duration.ofSeconds(5);
    private static final Duration OUTAGE_AFTER_DUE = Duration.ofSeconds(10);

    private record ColdStart(Lateness sinceUp, Lateness sinceLaunch) {}

    void unprepared() {
        print(runTrials(
                "Lateness counts from the instant.",
                candidate -> runner.awaitAccepted(candidate, schedule(candidate))
                        .afterDueTime()
                        .logged(candidate)));
    }

    void resume() {
        String description =
                "Sending is paused until %d s after the instant. Lateness counts from the request to resume, and a send before it is early."
                        .formatted(PAUSE_AFTER_DUE.toSeconds());
        print(runTrials(description, candidate -> {
            candidate.pause();
            List<ScheduledReminder> reminders = schedule(candidate);
            Sleep.until(reminders.getFirst().dueAt().plus(PAUSE_AFTER_DUE));
            Instant resumedAt = Instant.now();
            candidate.resume();
            return runner.awaitAccepted(candidate, reminders)
                    .after(resumedAt)
                    .withNegativeAsEarly()
                    .logged(candidate);
        }));
    }

    void outage() {
        String description =
                "The provider answers 429 until about %d s after the instant. Lateness counts from then to the accepted attempt. The baselines retry each reminder every %d s, without limit."
                        .formatted(OUTAGE_AFTER_DUE.toSeconds(), SimpleLedger.RETRY_DELAY.toSeconds());
        Simulator simulator = runner.environment().simulator();
        print(runTrials(description, candidate -> {
            simulator.script(Fault.status(429));
            List<ScheduledReminder> reminders = schedule(candidate);
            // The end is random within one retry delay, so that it is not in step with any design's retries.
            long offsetMillis = ThreadLocalRandom.current().nextLong(SimpleLedger.RETRY_DELAY.toMillis());
            Sleep.until(reminders.getFirst().dueAt().plus(OUTAGE_AFTER_DUE).plusMillis(offsetMillis));
            simulator.clearFaults();
            Instant endedAt = Instant.now();
            return runner.awaitAccepted(candidate, reminders).after(endedAt).logged(candidate);
        }));
    }

    void coldStart() {
        Map<Candidate, List<ColdStart>> results =
                runTrials("The worker is launched just after the instant.", candidate -> {
                    candidate.worker().close();
                    List<ScheduledReminder> reminders = schedule(candidate);
                    Sleep.until(reminders.getFirst().dueAt());
                    Instant launchedAt = Instant.now();
                    candidate.worker().restartIfDead();
                    candidate.worker().awaitUp();
                    Instant upAt = Instant.now();
                    ProviderCalls calls = runner.awaitAccepted(candidate, reminders);
                    return new ColdStart(calls.after(upAt).logged(candidate), calls.after(launchedAt));
                });
        System.out.println("\nFrom when the process says that it is up:");
        print(select(results, ColdStart::sinceUp));
        System.out.println("\nFrom its launch:");
        print(select(results, ColdStart::sinceLaunch));
    }

    private <R> Map<Candidate, List<R>> runTrials(String description, Function<Candidate, R> trial) {
        List<Candidate> candidates = runner.warmCandidates();
        runner.describeBurst(count, notice());
        System.out.println(description);
        return runner.runRounds(candidates, candidate -> {
            R result = trial.apply(candidate);
            candidate.clear();
            return result;
        });
    }

    private List<ScheduledReminder> schedule(Candidate candidate) {
        return runner.scheduleBurst(candidate, count, notice());
    }

    private Duration notice() {
        return runner.options().noticeOr(DEFAULT_NOTICE);
    }

    private void print(Map<Candidate, List<Lateness>> results) {
        Lateness.printTable(results, runner.providerLimit(count));
    }

    private static Map<Candidate, List<Lateness>> select(
            Map<Candidate, List<ColdStart>> results, Function<ColdStart, Lateness> part) {
        Map<Candidate, List<Lateness>> selected = new LinkedHashMap<>();
        results.forEach((candidate, rounds) ->
                selected.put(candidate, rounds.stream().map(part).toList()));
        return selected;
    }
}
