package dev.tickler.messages;

import static dev.tickler.domain.reminder.SignedLinks.redact;

import dev.tickler.domain.reminder.MessageText;

/**
 * The rendered content of a reminder. An SMS has only text.
 *
 * @param calendar the deadline as an iCalendar file
 * @param unsubscribeUrl takes a one-click POST; empty if Tickler has no public URL
 */
public record Message(String subject, String text, String html, String calendar, String unsubscribeUrl) {
    static Message sms(String text) {
        return new Message("", text, "", "", "");
    }

    /** The message as anyone but its recipient may see it: with a placeholder in each signed link. */
    public Message redacted() {
        return new Message(redact(subject), redact(text), redact(html), redact(calendar), redact(unsubscribeUrl));
    }

    /** What is stored as proof of notice. It holds no working link. */
    public MessageText wording(String customer) {
        return new MessageText(redact(subject), redact(text), customer);
    }
}
