package dev.tickler.messages;

import dev.tickler.domain.reminder.Wording;

/**
 * A reminder, written out. An SMS has only text.
 *
 * @param calendar the deadline as an iCalendar file
 * @param unsubscribeUrl takes a one-click POST; empty if Tickler has no public URL
 */
public record Message(String subject, String text, String html, String calendar, String unsubscribeUrl) {
    static Message sms(String text) {
        return new Message("", text, "", "", "");
    }

    public Wording wording(String customer) {
        return new Wording(subject, text, customer);
    }
}
