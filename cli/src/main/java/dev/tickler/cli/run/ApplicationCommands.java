package dev.tickler.cli.run;

import dev.tickler.cli.output.CommandFailedException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * The help and the options of {@code tickler worker} and {@code tickler starter}. The {@code tickler} script runs each
 * from a jar of its own, so that this command's sandbox is never on their class paths.
 */
public final class ApplicationCommands {
    private ApplicationCommands() {}

    @Command(name = "worker", description = "Run a worker against an existing database and Temporal cluster.")
    public static final class Worker implements Runnable {
        @Override
        public void run() {
            throw notInThisJar("worker");
        }
    }

    @Command(name = "starter", description = "Run the API against an existing database and Temporal cluster.")
    public static final class Starter implements Runnable {
        @Mixin
        private PortOption port = new PortOption();

        @Override
        public void run() {
            port.requireValid();
            throw notInThisJar("starter");
        }
    }

    private static CommandFailedException notInThisJar(String name) {
        return new CommandFailedException(
                "Start the %s with the tickler script, or with java -jar tickler-%s.jar.".formatted(name, name));
    }
}
