package dev.tickler.cli.run;

import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds what a command has started, and closes it in reverse order. */
public final class ResourceScope implements AutoCloseable {
    private static final Logger log = LoggerFactory.getLogger(ResourceScope.class);

    private final Deque<AutoCloseable> resources = new ConcurrentLinkedDeque<>();

    private volatile boolean closed;

    /** Returns a scope that is also closed by Ctrl-C and SIGTERM. */
    public static ResourceScope ofThisProcess() {
        ResourceScope scope = new ResourceScope();
        Runtime.getRuntime().addShutdownHook(new Thread(scope::close));
        return scope;
    }

    public <T extends AutoCloseable> T keep(T resource) {
        resources.push(resource);
        return resource;
    }

    /** Blocks until a signal ends the process. */
    public void awaitSignal() {
        new CompletableFuture<Void>().join();
    }

    public boolean isClosed() {
        return closed;
    }

    @Override
    public synchronized void close() {
        closed = true;
        for (AutoCloseable resource = resources.poll(); resource != null; resource = resources.poll()) {
            try {
                resource.close();
            } catch (Exception e) {
                log.warn("Something did not stop cleanly", e);
            }
        }
    }
}
