package dev.tickler.cli.output;

/** A command could not do what was asked. The message says why, and is all that the user sees. */
public final class CommandFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ExitCode exitCode;

    public CommandFailedException(String message) {
        this(ExitCode.FAILED, message);
    }

    public CommandFailedException(ExitCode exitCode, String message) {
        super(message);
        this.exitCode = exitCode;
    }

    public ExitCode exitCode() {
        return exitCode;
    }
}
