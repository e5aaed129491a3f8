package dev.tickler.cli.client;

import picocli.CommandLine;

@CommandLine.Command(name = "pause", description = "Pause sending. Events are still accepted.")
public final class PauseCommand extends PauseOptions {
    PauseCommand() {
        super("pause");
    }
}
