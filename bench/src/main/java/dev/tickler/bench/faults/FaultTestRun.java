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
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiFunction;

/** One fault test of one system, on its own servers. The same seed gives every system the same events and faults. */
record FaultTestRun(int contracts, Duration length, int kills, int freezes, int backlogs, long seed, boolean keepLogs) {

    static final List<String> SMALL_HEAP = List.of("-Xmx512m");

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
                    ProviderFaults.PROVIDER_TIMEOUT.toSeconds() + "s",
                    "TICKLER_SETTLE_TIME",
                    ProviderFaults.SETTLE_TIME.toSeconds() + "s"));
            ProviderFaults providers = new ProviderFaults(environment.simulator());
            providers.begin(seed);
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
            BacklogInjector backlogInjector =
                    new BacklogInjector(system, providers, injector::killWorker, backlogs, random);
            try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
                script.posts().forEach(post -> threads.execute(() -> postUntilAcknowledged(system, post)));
                CompletableFuture<Void> backlogsSent =
                        CompletableFuture.runAsync(() -> backlogInjector.inject(start, length), threads);
                injector.inject(start, length);
                backlogsSent.join();
            }
            BaselineSender otherSender =
                    new BaselineSender(new Settings(settings).with(Map.of("TICKLER_PUBLIC_URL", "")));
            Sleep.until(
                    () -> {
                        injector.restartDeadProcesses();
                        sendOtherTraffic(otherSender);
                        Retry.untilDone(system::redriveDeadLetters);
                        return system.isIdle();
                    },
                    Duration.ofSeconds(2),
                    IDLE_TIMEOUT);
            return FaultTestResult.of(system, script, environment.simulator().calls());
        }
    }

    private static void postUntilAcknowledged(SystemUnderTest system, ContractScript.PostedEvent post) {
        Sleep.until(post.at());
        Retry.untilDone(() -> system.submit(post));
        post.history().acknowledged(post, Instant.now());
    }

    /** Imitates a busy account. Tickler trusts a provider's log to be complete only once it lists a later message. */
    private static void sendOtherTraffic(BaselineSender sender) {
        for (Channel channel : Channel.values()) {
            sender.send(new ScheduledReminder(0, 0, Integer.MAX_VALUE, Instant.now(), Set.of(channel)));
        }
    }
}
