package dev.tickler.domain.access;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The rules for an API key's name. It is kept in Temporal and in the audit trail, so it cannot be an email address or a
 * phone number.
 */
public final class KeyNames {
    public static final String ADMIN = "admin";

    /** The actor of a signal that names no key, such as one sent from the Temporal UI. */
    public static final String TEMPORAL = "temporal";

    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]{0,39}");

    private KeyNames() {}

    public static boolean isWellFormed(String name) {
        return NAME.matcher(name).matches();
    }

    public static boolean isReserved(String name) {
        return name.equals(ADMIN) || name.equals(TEMPORAL);
    }

    /** The actor to record for a signal with this input. */
    public static String inSignal(@Nullable String input) {
        return input != null && isWellFormed(input) ? input : TEMPORAL;
    }
}
