package dev.tickler.cli.run;

import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a long-running command has started. It is all stopped in reverse order, by Ctrl-C and SIGTERM too. */
public final class ResourceScope implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ResourceScope.class);

    private final Deque<AutoCloseable> parts = new ConcurrentLinkedDeque<>();

    private volatile boolean over;

    public static ResourceScope ofThisProcess() {
        ResourceScope resources = new ResourceScope();
        Runtime.getRuntime().addShutdownHook(new Thread(resources::close));
        return resources;
    }

    public <T extends AutoCloseable> T keep(T part) {
        parts.push(part);
        return part;
    }

    /** Returns never: the process ends by a signal. */
    public void awaitSignal() {
        new CompletableFuture<Void>().join();
    }

    public boolean isOver() {
        return over;
    }

    @Override
    public synchronized void close() {
        over = true;
        for (AutoCloseable part = parts.poll(); part != null; part = parts.poll()) {
            try {
                part.close();
            } catch (Exception e) {
                log.warn("Something did not stop cleanly", e);
            }
        }
    }
}
