package dev.tickler.simulator;

import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/** Work that outlives a request, and ends when the simulator closes. */
final class BackgroundTasks {
    interface Task {
        void run() throws InterruptedException;
    }

    private final Executor threads;

    BackgroundTasks(Executor threads) {
        this.threads = threads;
    }

    void run(Task task) {
        try {
            threads.execute(() -> {
                try {
                    task.run();
                } catch (InterruptedException closing) {
                    Thread.currentThread().interrupt();
                }
            });
        } catch (RejectedExecutionException closed) {
            // Receipts that are still pending end with the simulator.
        }
    }
}
