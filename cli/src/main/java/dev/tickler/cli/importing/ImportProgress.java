package dev.tickler.cli.importing;

import java.util.Locale;
import java.util.function.IntConsumer;

/** Writes an import's notes to standard error, with a progress bar below them if that is a terminal. */
final class ImportProgress {
    private static final int WIDTH = 30;
    private static final int MANY_CONTRACTS = 2000;
    private static final int MANY_BYTES = 200_000;

    private final boolean terminal = Boolean.getBoolean("tickler.errorTerminal");
    private boolean drawn;

    void print(String note) {
        clear();
        System.err.println(note);
    }

    void reading(long bytes) {
        if (bytes > MANY_BYTES) {
            draw("Reading the file");
        }
    }

    IntConsumer bar(String label, int total) {
        return done -> {
            if (total > MANY_CONTRACTS) {
                int filled = (int) ((long) WIDTH * done / total);
                draw(String.format(
                        Locale.US,
                        "%-8s [%s%s] %,d of %,d",
                        label,
                        "#".repeat(filled),
                        "-".repeat(WIDTH - filled),
                        done,
                        total));
            }
        };
    }

    void clear() {
        if (drawn) {
            draw("");
        }
    }

    private void draw(String line) {
        if (terminal) {
            System.err.print("\r" + line + "\033[K");
            System.err.flush();
            drawn = !line.isEmpty();
        }
    }
}
