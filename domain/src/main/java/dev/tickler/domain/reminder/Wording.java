package dev.tickler.domain.reminder;

/** What a message said, kept as proof of notice. An SMS has an empty subject. */
public record Wording(String subject, String text) {}
