package dev.tickler.bench.speed;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.domain.calendar.Channel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Measures the time from when a reminder is due until it reaches the simulator, for designs that had time to prepare. */
record LatenessBenchmark(CandidateRunner runner) {
    void burst(int count) {
        Duration notice = runner.options().noticeOr(TicklerCandidate.noticeToPrepare(count));
        List<Candidate> candidates = runner.warmCandidates();
        runner.describeBurst(count, notice);
        Lateness.printTable(
                runner.runRounds(
                        candidates, candidate -> trial(candidate, runner.scheduleBurst(candidate, count, notice))),
                runner.providerLimit(count));
    }

    /** To save minutes, a baseline gets only the notice that it can use. */
    void largeBurst(int count, Duration defaultNotice) {
        Duration notice = runner.options().noticeOr(defaultNotice);
        Function<Candidate, Duration> noticeOf = candidate -> candidate instanceof BaselineCandidate
                ? Collections.min(List.of(notice, candidate.noticeFor(count)))
                : notice;
        List<Candidate> candidates = runner.warmCandidates();
        runner.describeBurst(count, notice);
        candidates.stream()
                .filter(candidate -> !noticeOf.apply(candidate).equals(notice))
                .forEach(candidate -> System.out.printf(
                        "%s gets %d s of notice, since it would do nothing with more.%n",
                        candidate.name(), noticeOf.apply(candidate).toSeconds()));
        Lateness.printTable(
                runner.runRounds(
                        candidates,
                        candidate ->
                                trial(candidate, runner.scheduleBurst(candidate, count, noticeOf.apply(candidate)))),
                runner.providerLimit(count));
    }

    void steady(int perSecond, int count) {
        Duration notice = runner.options().noticeOr(TicklerCandidate.noticeToPrepare(count));
        Duration interval = Duration.ofSeconds(1).dividedBy(perSecond);
        Lateness.printTable(
                runner.runRounds(
                        runner.warmCandidates(),
                        candidate ->
                                trial(candidate, runner.schedule(candidate, count, notice, interval, Channel.EMAIL))),
                Duration.ZERO);
    }

    void sqliteAndSms(int count) {
        Duration notice = runner.options().noticeOr(TicklerCandidate.noticeToPrepare(count));
        Path file = runner.environment().newFolder("sqlite").resolve("tickler.db");
        Map<Candidate, Channel> channels = new LinkedHashMap<>();
        channels.put(runner.newTickler("Tickler, SMS", Map.of()), Channel.SMS);
        channels.put(
                runner.newTickler("Tickler on SQLite", Map.of("TICKLER_DB_URL", "jdbc:sqlite:" + file)), Channel.EMAIL);
        channels.forEach(runner::warmUp);
        runner.describeBurst(count, notice);
        Lateness.printTable(
                runner.runRounds(
                        List.copyOf(channels.keySet()),
                        candidate -> trial(
                                candidate,
                                runner.schedule(
                                        candidate,
                                        count,
                                        notice,
                                        Duration.ZERO,
                                        requireNonNull(channels.get(candidate))))),
                runner.providerLimit(count));
    }

    private Lateness trial(Candidate candidate, List<ScheduledReminder> reminders) {
        Lateness lateness =
                runner.awaitAccepted(candidate, reminders).afterDueTime().logged(candidate);
        candidate.clear();
        return lateness;
    }
}
