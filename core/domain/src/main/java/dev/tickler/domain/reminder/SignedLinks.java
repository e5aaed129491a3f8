package dev.tickler.domain.reminder;

import java.util.regex.Pattern;

/** Keeps signed links out of every text but the message itself. Whoever has a link can act as its recipient. */
public final class SignedLinks {
    public static final String PLACEHOLDER = "redacted";

    private static final Pattern LINK = Pattern.compile("(/links/[a-z-]+/)[0-9a-f]{32}/[0-9a-f]{32}");

    private SignedLinks() {}

    /**
     * Replaces the reminder id and the signature of each link, which leaves a URL such as {@code
     * https://example.com/links/acknowledge/redacted}. It works on plain text, HTML and JSON, and is idempotent.
     */
    public static String redact(String text) {
        return LINK.matcher(text).replaceAll("$1" + PLACEHOLDER);
    }
}
