package dev.tickler.intake.config;

/** A setting is wrong, so Tickler cannot start. The message names the setting and is shown without a stack trace. */
public final class InvalidSettingException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InvalidSettingException(String message) {
        super(message);
    }
}
