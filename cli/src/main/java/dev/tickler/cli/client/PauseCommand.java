package dev.tickler.cli.client;

import picocli.CommandLine;

@CommandLine.Command(name = "pause", description = "Hold back sending. Events are still accepted.")
public final class PauseCommand extends PauseOptions {
    PauseCommand() {
        super("pause");
    }
}
