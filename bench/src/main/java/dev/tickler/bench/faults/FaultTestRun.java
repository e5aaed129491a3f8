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

/** One fault test of one system, on its own servers. The same seed gives every system the same events and faults. */
record FaultTestRun(int contracts, Duration length, int kills, int freezes, long seed, boolean keepLogs) {

    static final List<String> SMALL_HEAP = List.of("-Xmx512m");

    private static final Duration PROVIDER_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration SETTLE_TIME = Duration.ofSeconds(10);
    private static final Duration IDLE_TIMEOUT = Duration.ofMinutes(10);

    FaultTestResult run(BiFunction<BenchEnvironment, Map<String, String>, SystemUnderTest> newSystem) {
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
                    PROVIDER_TIMEOUT.toSeconds() + "s",
                    "TICKLER_SETTLE_TIME",
                    SETTLE_TIME.toSeconds() + "s"));
            scriptProviderFaults(environment.simulator());
            SystemUnderTest system = newSystem.apply(environment, settings);

            Random random = new Random(seed);
            Instant start = Instant.now().plusSeconds(2);
            ContractScript script = ContractScript.of(contracts, start, length, random);
            FaultInjector injector = new FaultInjector(
                    system,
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
                script.posts().forEach(post -> threads.execute(() -> postUntilAcknowledged(system, post)));
                injector.inject(start, length);
            }
            BaselineSender otherSender =
                    new BaselineSender(new Settings(settings).with(Map.of("TICKLER_PUBLIC_URL", "")));
            Sleep.until(
                    () -> {
                        injector.restartDeadProcesses();
                        sendOtherTraffic(otherSender);
                        return system.isIdle();
                    },
                    Duration.ofSeconds(2),
                    IDLE_TIMEOUT);
            return FaultTestResult.of(system, script, environment.simulator().calls());
        }
    }

    /** Fails a fifth of the calls, in seven ways. Receipts are lost, late and repeated; the logs lag and fail. */
    private void scriptProviderFaults(Simulator simulator) {
        simulator.configure(simulator
                .behaviour()
                .withSeed(seed)
                .withLatency(Duration.ofMillis(200))
                .withReceiptLoss(0.5)
                .withReceiptRepeats(0.1)
                .withReceiptLag(SETTLE_TIME.multipliedBy(2))
                .withLogLag(SETTLE_TIME.dividedBy(2)));
        Duration stall = PROVIDER_TIMEOUT.multipliedBy(2);
        List<Fault> faults = List.of(
                Fault.status(429),
                Fault.status(503),
                Fault.status(500).afterAccepting(),
                Fault.dropReply(),
                Fault.dropReply().afterAccepting(),
                Fault.delay(stall),
                Fault.dropReply().delayedBy(stall));
        double probability = 0.2 / faults.size();
        // Each fault sees only the calls that the earlier ones let through, so its probability is scaled up.
        IntStream.range(0, faults.size())
                .forEach(i -> simulator.script(faults.get(i).withProbability(probability / (1 - i * probability))));
        simulator.script(Fault.status(500).onLogs().withProbability(0.05));
    }

    private static void postUntilAcknowledged(SystemUnderTest system, ContractScript.PostedEvent post) {
        Sleep.until(post.at());
        Sleep.until(
                () -> {
                    try {
                        system.submit(post);
                        post.history().acknowledged(post, Instant.now());
                        return true;
                    } catch (RuntimeException notAcknowledged) {
                        return false;
                    }
                },
                Duration.ofSeconds(1),
                IDLE_TIMEOUT);
    }

    /** Imitates a busy account. Tickler trusts a provider's log to be complete only once it lists a later message. */
    private static void sendOtherTraffic(BaselineSender sender) {
        for (Channel channel : Channel.values()) {
            sender.send(new ScheduledReminder(0, 0, Integer.MAX_VALUE, Instant.now(), Set.of(channel)));
        }
    }
}
