package dev.tickler.sandbox;

/** A local service could not be started. The message says what to do, and is shown with no stack trace. */
public final class StartupException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public StartupException(String message) {
        super(message);
    }
}
