package dev.tickler.cli;

/** A command could not do what was asked. The message says why, and is all that the user sees. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Failure(String message) {
        super(message);
    }
}
