package dev.tickler.cli;

import static java.util.stream.Collectors.joining;

import dev.tickler.cli.client.AuditCommand;
import dev.tickler.cli.client.ContractsCommand;
import dev.tickler.cli.client.DeadLettersCommand;
import dev.tickler.cli.client.KeysCommand;
import dev.tickler.cli.client.PauseCommand;
import dev.tickler.cli.client.RemindersCommand;
import dev.tickler.cli.client.RenewalsCommand;
import dev.tickler.cli.client.RepliesCommand;
import dev.tickler.cli.client.ResumeCommand;
import dev.tickler.cli.client.StatusCommand;
import dev.tickler.cli.client.SuppressionsCommand;
import dev.tickler.cli.demo.DemoCommand;
import dev.tickler.cli.doctor.DoctorCommand;
import dev.tickler.cli.importing.ImportCommand;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.cli.output.ExitCode;
import dev.tickler.cli.output.TerminalText;
import dev.tickler.cli.run.ApplicationCommands;
import dev.tickler.cli.run.RestoredCommand;
import dev.tickler.cli.run.SimulatorCommand;
import dev.tickler.cli.run.UpCommand;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.platform.ApplicationLauncher;
import dev.tickler.sandbox.StartupException;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The {@code tickler} command. */
@Command(
        name = "tickler",
        description = "Renewal reminders by email and SMS: never twice, never silently missed.",
        version = "Tickler 0.1.0",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        subcommands = {
            DemoCommand.class,
            UpCommand.class,
            ApplicationCommands.Worker.class,
            ApplicationCommands.Starter.class,
            SimulatorCommand.class,
            DoctorCommand.class,
            RestoredCommand.class,
            ImportCommand.class,
            StatusCommand.class,
            RenewalsCommand.class,
            RemindersCommand.class,
            ContractsCommand.class,
            DeadLettersCommand.class,
            PauseCommand.class,
            ResumeCommand.class,
            SuppressionsCommand.class,
            RepliesCommand.class,
            AuditCommand.class,
            KeysCommand.class,
            AutoComplete.GenerateCompletion.class
        })
public final class TicklerCommand {
    private TicklerCommand() {}

    public static void main(String[] arguments) {
        ApplicationLauncher.useOwnLogging();
        CommandLine tickler = new CommandLine(new TicklerCommand());
        tickler.getCommandSpec()
                .usageMessage()
                .exitCodeListHeading("%nExit codes:%n")
                .exitCodeList(ExitCode.meanings());
        System.exit(tickler.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler(TicklerCommand::report)
                .execute(arguments));
    }

    /** Prints one line for a failure that the user can fix. Any other is a bug, and keeps its stack trace. */
    private static int report(Exception failure, CommandLine command, CommandLine.ParseResult parsed) throws Exception {
        if (failure instanceof InvalidSettingException
                || failure instanceof StartupException
                || failure instanceof CommandFailedException) {
            command.getErr()
                    .println("tickler: "
                            + String.valueOf(failure.getMessage())
                                    .lines()
                                    .map(TerminalText::safe)
                                    .collect(joining("\n")));
            return (failure instanceof CommandFailedException known ? known.exitCode() : ExitCode.FAILED).code();
        }
        throw failure;
    }
}
