package dev.tickler.intake.imports.file;

/** The file cannot be imported as a whole, so skipping rows would not help. The message says why and what to do. */
public final class BadFile extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadFile(String message) {
        super(message);
    }
}
