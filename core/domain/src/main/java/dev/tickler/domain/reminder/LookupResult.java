package dev.tickler.domain.reminder;

/** What a provider's message log says about an attempt whose outcome is unknown. */
public sealed interface LookupResult {
    record Listed(Receipt receipt) implements LookupResult {}

    /** The log has caught up with the attempt, was read to the end, and lacks it. */
    record Absent() implements LookupResult {}

    /** The log is behind, or the lookup failed or was incomplete. The message may or may not have been sent. */
    record Inconclusive(String why) implements LookupResult {}
}
