package dev.tickler.bench.faults;

import dev.tickler.bench.environment.Sleep;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Builds up backlogs with pauses and provider outages. It redrives the dead letters into each one, and kills a worker
 * as soon as it is being sent.
 */
final class BacklogInjector {
    private enum Cause {
        PAUSE,
        UNAUTHORIZED,
        THROTTLED
    }

    /** If nothing is accepted for this long, the backlog was empty. */
    private static final Duration SEND_TIMEOUT = Duration.ofSeconds(10);

    private final SystemUnderTest system;
    private final ProviderFaults providers;
    private final Runnable killWorker;
    private final List<Cause> causes;

    BacklogInjector(SystemUnderTest system, ProviderFaults providers, Runnable killWorker, int count, Random random) {
        this.system = system;
        this.providers = providers;
        this.killWorker = killWorker;
        causes = IntStream.range(0, count)
                .mapToObj(i -> Cause.values()[i % Cause.values().length])
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(causes, random);
    }

    /** Divides the period evenly between the backlogs. Each builds up during the last two fifths of its share. */
    void inject(Instant start, Duration length) {
        for (int i = 0; i < causes.size(); i++) {
            Duration share = length.dividedBy(causes.size());
            Duration buildUp = share.multipliedBy(2).dividedBy(5);
            Sleep.until(start.plus(share.multipliedBy(i + 1L)).minus(buildUp));
            Runnable release = holdBack(causes.get(i));
            Instant releaseAt = Instant.now().plus(buildUp);
            Retry.untilDone(system::redriveDeadLetters);
            Sleep.until(releaseAt);
            long accepted = providers.acceptedCalls();
            release.run();
            // More than one call, because the first may be only a probe of the provider.
            Sleep.until(() -> providers.acceptedCalls() > accepted + 2, Duration.ofMillis(20), SEND_TIMEOUT);
            killWorker.run();
        }
    }

    /** Returns what releases the backlog. */
    private Runnable holdBack(Cause cause) {
        if (cause == Cause.PAUSE) {
            Retry.untilDone(system::pause);
            return () -> Retry.untilDone(system::resume);
        }
        providers.beginOutage(cause == Cause.UNAUTHORIZED ? 401 : 429);
        return providers::endOutage;
    }
}
