package dev.tickler.bench.faults;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.baseline.BaselineSender;
import dev.tickler.bench.environment.BenchEnvironment;
import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.config.Settings;
import dev.tickler.sandbox.LocalSqs;
import dev.tickler.sandbox.LocalTemporal;
import dev.tickler.sandbox.Ports;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** One fault test of one subject, on servers of its own. The same seed gives every subject the same events and blows. */
record FaultTestRun(int contracts, Duration length, int kills, int freezes, long seed, boolean keepLogs) {

    static final List<String> SMALL_HEAP = List.of("-Xmx512m");

    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final Duration SETTLE_TIME = Duration.ofSeconds(10);
    private static final Duration TIME_TO_REST = Duration.ofMinutes(10);

    FaultTestResult run(BiFunction<BenchEnvironment, Map<String, String>, SystemUnderTest> newSubject) {
        try (BenchEnvironment environment = new BenchEnvironment(keepLogs)) {
            LocalTemporal temporal = environment.newTemporal();
            Path queues = environment.newFolder("sqs");
            int sqsPort = Ports.free();
            AtomicReference<LocalSqs> sqs = new AtomicReference<>(new LocalSqs(queues, sqsPort));
            environment.keep(() -> requireNonNull(sqs.get()).close());
            Map<String, String> settings = environment.settings(Ports.free());
            settings.putAll(Map.of(
                    "TEMPORAL_ADDRESS",
                    temporal.address(),
                    "TICKLER_SQS_DLQ_URL",
                    requireNonNull(sqs.get()).deadLetterQueue().toString(),
                    "TICKLER_PROVIDER_TIMEOUT",
                    TIMEOUT.toSeconds() + "s",
                    "TICKLER_SETTLE_TIME",
                    SETTLE_TIME.toSeconds() + "s"));
            spoil(environment.simulator());
            SystemUnderTest subject = newSubject.apply(environment, settings);

            Random random = new Random(seed);
            Instant start = Instant.now().plusSeconds(2);
            ContractScript script = ContractScript.of(contracts, start, length, random);
            FaultInjector havoc = new FaultInjector(
                    subject,
                    kills,
                    freezes,
                    List.of(
                            () -> {
                                temporal.process().kill();
                                temporal.restart();
                            },
                            environment.postgres()::crashAndRestart,
                            () -> {
                                requireNonNull(sqs.get()).close();
                                sqs.set(new LocalSqs(queues, sqsPort));
                            }),
                    random);
            try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
                script.posts().forEach(post -> threads.execute(() -> postUntilAcknowledged(subject, post)));
                havoc.wreak(start, length);
            }
            BaselineSender others = new BaselineSender(new Settings(settings).with(Map.of("TICKLER_PUBLIC_URL", "")));
            Sleep.until(
                    () -> {
                        havoc.reviveTheFallen();
                        sendOtherTraffic(others);
                        return subject.isAtRest();
                    },
                    Duration.ofSeconds(2),
                    TIME_TO_REST);
            return FaultTestResult.of(subject, script, environment.simulator().calls());
        }
    }

    /** A fifth of the calls go wrong, in seven ways. Receipts are lost, late and repeated; the logs lag and fail. */
    private void spoil(Simulator simulator) {
        simulator.configure(simulator
                .behaviour()
                .withSeed(seed)
                .withLatency(Duration.ofMillis(200))
                .withReceiptLoss(0.5)
                .withReceiptRepeats(0.1)
                .withReceiptLag(SETTLE_TIME.multipliedBy(2))
                .withLogLag(SETTLE_TIME.dividedBy(2)));
        Duration stall = TIMEOUT.multipliedBy(2);
        List<Fault> faults = List.of(
                Fault.status(429),
                Fault.status(503),
                Fault.status(500).afterAccepting(),
                Fault.dropReply(),
                Fault.dropReply().afterAccepting(),
                Fault.delay(stall),
                Fault.dropReply().delayedBy(stall));
        double each = 0.2 / faults.size();
        // Each is tried on the calls that those before it let through.
        IntStream.range(0, faults.size())
                .forEach(i -> simulator.script(faults.get(i).withProbability(each / (1 - i * each))));
        simulator.script(Fault.status(500).onLogs().withProbability(0.05));
    }

    private static void postUntilAcknowledged(SystemUnderTest subject, ContractScript.Post post) {
        Sleep.until(post.at());
        Sleep.until(
                () -> {
                    try {
                        subject.take(post);
                        post.life().acknowledged(post, Instant.now());
                        return true;
                    } catch (RuntimeException notAcknowledged) {
                        return false;
                    }
                },
                Duration.ofSeconds(1),
                TIME_TO_REST);
    }

    /** A log shows that it has caught up only by listing a later message, as a busy account's always does. */
    private static void sendOtherTraffic(BaselineSender sender) {
        for (Channel channel : Channel.values()) {
            sender.send(new ScheduledReminder(0, 0, Integer.MAX_VALUE, Instant.now(), Set.of(channel)));
        }
    }
}
