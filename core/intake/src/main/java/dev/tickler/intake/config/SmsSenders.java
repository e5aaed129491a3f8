package dev.tickler.intake.config;

/** Tells the kinds of SMS sender apart. */
public final class SmsSenders {
    private SmsSenders() {}

    public static boolean isMessagingService(String sender) {
        return sender.matches("MG\\p{XDigit}{32}");
    }

    /** A name such as {@code Acme}, to which nobody can reply. */
    public static boolean isAlphanumeric(String sender) {
        return !isMessagingService(sender) && sender.chars().anyMatch(Character::isLetter);
    }
}
