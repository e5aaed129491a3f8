package dev.tickler.domain.access;

import dev.tickler.domain.reminder.Slot;

/** Who acted, where it was not the holder of a key. No key can have these names, since they contain a colon. */
public final class Actors {
    /** Tickler itself, applying a rule. */
    public static final String SYSTEM = "system:tickler";

    private Actors() {}

    /** Whoever followed a link in the message that went to this reminder's address. */
    public static String ofLinkIn(Slot reminder) {
        return reminder.isToOwner() ? "link:owner" : "link:recipient";
    }
}
