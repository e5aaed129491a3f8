package dev.tickler.cli.client;

import picocli.CommandLine;

@CommandLine.Command(
        name = "resume",
        description = "Lift a pause. Of the steps that fell due meanwhile, the latest goes.")
public final class ResumeCommand extends PauseOptions {
    ResumeCommand() {
        super("resume");
    }
}
