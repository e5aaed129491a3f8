package dev.tickler.domain.access;

import dev.tickler.domain.reminder.ReminderKey;

/** The audit trail's names for actors other than API keys. They contain a colon, so no key can have one of them. */
public final class Actors {
    /** Tickler itself, applying a rule. */
    public static final String SYSTEM = "system:tickler";

    public static final String OWNER_LINK = "link:owner";
    public static final String RECIPIENT_LINK = "link:recipient";

    private Actors() {}

    /** Whoever followed a link in the message that went to this reminder's address. */
    public static String ofLinkIn(ReminderKey reminder) {
        return reminder.isToOwner() ? OWNER_LINK : RECIPIENT_LINK;
    }

    public static boolean isLink(String actor) {
        return actor.equals(OWNER_LINK) || actor.equals(RECIPIENT_LINK);
    }
}
