package dev.tickler.domain.access;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A key's name travels in signals and stays in the audit trail, so it has no room for an address or a number. */
public final class KeyNames {
    public static final String ADMIN = "admin";

    /** Stands for whoever sends a signal that names no key, as from the Temporal UI. */
    public static final String TEMPORAL = "temporal";

    private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]{0,39}");

    private KeyNames() {}

    public static boolean isWellFormed(String name) {
        return NAME.matcher(name).matches();
    }

    public static boolean isReserved(String name) {
        return name.equals(ADMIN) || name.equals(TEMPORAL);
    }

    /** Who is taken to have sent a signal with this input. */
    public static String inSignal(@Nullable String input) {
        return input != null && isWellFormed(input) ? input : TEMPORAL;
    }
}
