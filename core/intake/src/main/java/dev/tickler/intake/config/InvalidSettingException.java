package dev.tickler.intake.config;

/** Tickler cannot start as it is set up. The message names the setting and is shown as it is, with no stack trace. */
public final class InvalidSettingException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidSettingException(String message) {
        super(message);
    }
}
