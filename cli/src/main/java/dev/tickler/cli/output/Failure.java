package dev.tickler.cli.output;

/** A command could not do what was asked. The message says why, and is all that the user sees. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Exit exit;

    public Failure(String message) {
        this(Exit.FAILED, message);
    }

    public Failure(Exit exit, String message) {
        super(message);
        this.exit = exit;
    }

    public Exit exit() {
        return exit;
    }
}
