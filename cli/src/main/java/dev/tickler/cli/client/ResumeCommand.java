package dev.tickler.cli.client;

import picocli.CommandLine;

@CommandLine.Command(
        name = "resume",
        description = "Resume sending. Of the steps that fell due during the pause, only the latest is sent.")
public final class ResumeCommand extends PauseOptions {
    ResumeCommand() {
        super("resume");
    }
}
