package dev.tickler.intake.imports.file;

/** The file cannot be imported as a whole, so skipping rows would not help. The message says why and what to do. */
public final class InvalidFileException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidFileException(String message) {
        super(message);
    }
}
