package dev.tickler.intake.fields;

/** A value that cannot be used. The message completes a sentence that begins with the name of its field. */
public final class InvalidValueException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidValueException(String errorMessage) {
        super(errorMessage, null, false, false);
    }
}
