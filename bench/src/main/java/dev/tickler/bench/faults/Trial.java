package dev.tickler.bench.faults;

import static java.util.Objects.requireNonNull;

import dev.tickler.bench.baseline.Sender;
import dev.tickler.bench.rig.Job;
import dev.tickler.bench.rig.Pause;
import dev.tickler.bench.rig.Rig;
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
record Trial(int contracts, Duration length, int kills, int freezes, long seed, boolean keepLogs) {

    static final List<String> SMALL_HEAP = List.of("-Xmx512m");

    private static final Duration TIMEOUT = Duration.ofSeconds(2);
    private static final Duration SETTLE_TIME = Duration.ofSeconds(10);
    private static final Duration TIME_TO_REST = Duration.ofMinutes(10);

    Tally run(BiFunction<Rig, Map<String, String>, Subject> newSubject) {
        try (Rig rig = new Rig(keepLogs)) {
            LocalTemporal temporal = rig.newTemporal();
            Path queues = rig.newFolder("sqs");
            int sqsPort = Ports.free();
            AtomicReference<LocalSqs> sqs = new AtomicReference<>(new LocalSqs(queues, sqsPort));
            rig.keep(() -> requireNonNull(sqs.get()).close());
            Map<String, String> settings = rig.settings(Ports.free());
            settings.putAll(Map.of(
                    "TEMPORAL_ADDRESS",
                    temporal.address(),
                    "TICKLER_SQS_DLQ_URL",
                    requireNonNull(sqs.get()).deadLetterQueue().toString(),
                    "TICKLER_PROVIDER_TIMEOUT",
                    TIMEOUT.toSeconds() + "s",
                    "TICKLER_SETTLE_TIME",
                    SETTLE_TIME.toSeconds() + "s"));
            spoil(rig.simulator());
            Subject subject = newSubject.apply(rig, settings);

            Random random = new Random(seed);
            Instant start = Instant.now().plusSeconds(2);
            Script script = Script.of(contracts, start, length, random);
            Havoc havoc = new Havoc(
                    subject,
                    kills,
                    freezes,
                    List.of(
                            () -> {
                                temporal.process().kill();
                                temporal.restart();
                            },
                            rig.postgres()::crashAndRestart,
                            () -> {
                                requireNonNull(sqs.get()).close();
                                sqs.set(new LocalSqs(queues, sqsPort));
                            }),
                    random);
            try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
                script.posts().forEach(post -> threads.execute(() -> postUntilAcknowledged(subject, post)));
                havoc.wreak(start, length);
            }
            Sender others = new Sender(new Settings(settings).with(Map.of("TICKLER_PUBLIC_URL", "")));
            Pause.until(
                    () -> {
                        havoc.reviveTheFallen();
                        sendOtherTraffic(others);
                        return subject.isAtRest();
                    },
                    Duration.ofSeconds(2),
                    TIME_TO_REST);
            return Tally.of(subject, script, rig.simulator().calls());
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

    private static void postUntilAcknowledged(Subject subject, Script.Post post) {
        Pause.until(post.at());
        Pause.until(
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
    private static void sendOtherTraffic(Sender sender) {
        for (Channel channel : Channel.values()) {
            sender.send(new Job(0, 0, Integer.MAX_VALUE, Instant.now(), Set.of(channel)));
        }
    }
}
