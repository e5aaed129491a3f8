package dev.tickler.domain.reminder;

import java.util.regex.Pattern;

/**
 * Short codes for how an attempt ended. These are Tickler's own. A provider's adapter adds HTTP statuses, such as {@code
 * http-429}, and the provider's error numbers and event names. A code holds nothing personal, so it can be shown
 * anywhere and survives an erasure.
 */
public final class ErrorCodes {
    public static final String NONE = "none";
    public static final String NO_CONNECTION = "no-connection";
    public static final String NO_ANSWER = "no-answer";
    public static final String NOT_WRITTEN = "not-written";
    public static final String WORKER_STOPPED = "worker-stopped";

    private static final Pattern SAFE = Pattern.compile("\\d{1,6}|http-\\d{3}|[a-z][a-z_-]{0,29}");

    private ErrorCodes() {}

    /** Whether the text has the form of a code, which leaves no room for an email address or a phone number. */
    public static boolean isSafe(String code) {
        return SAFE.matcher(code).matches();
    }
}
