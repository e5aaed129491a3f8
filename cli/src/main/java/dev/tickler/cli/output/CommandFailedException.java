package dev.tickler.cli.output;

/** A command could not do what was asked. The message says why, and is all that the user sees. */
public final class CommandFailedException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final ExitCode exit;

    public CommandFailedException(String message) {
        this(ExitCode.FAILED, message);
    }

    public CommandFailedException(ExitCode exit, String message) {
        super(message);
        this.exit = exit;
    }

    public ExitCode exit() {
        return exit;
    }
}
