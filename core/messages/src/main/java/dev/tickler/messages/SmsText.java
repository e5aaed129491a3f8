package dev.tickler.messages;

/** Shortens the names in an SMS to fit one segment if it can, and always keeps the text within Twilio's limit. */
final class SmsText {
    private static final int MAX_TWILIO_LENGTH = 1600;
    private static final String ELLIPSIS = "...";

    /** A shorter name would not be recognisable, so a second segment is used instead. */
    private static final int MIN_NAME_LENGTH = 12;

    interface Writer {
        String write(String sender, String customer);
    }

    private SmsText() {}

    /** Drops the sender's name first, and then cuts the end of the customer's name. */
    static String fit(String sender, String customer, Writer writer, String ending, int width) {
        int room = width - GsmAlphabet.width(ending);
        String name = GsmAlphabet.simplify(customer);
        String withSender = writer.write(GsmAlphabet.simplify(sender), name).strip();
        if (GsmAlphabet.width(withSender) <= room) {
            return withSender + ending;
        }
        int excess = GsmAlphabet.width(writer.write("", name).strip()) - room;
        String text = writer.write("", shorten(name, Math.max(MIN_NAME_LENGTH, GsmAlphabet.width(name) - excess)));
        return shorten(text.strip(), MAX_TWILIO_LENGTH - ending.length()) + ending;
    }

    private static String shorten(String text, int width) {
        if (GsmAlphabet.width(text) <= width) {
            return text;
        }
        int end = Math.min(text.length(), width - ELLIPSIS.length());
        while (GsmAlphabet.width(text.substring(0, end)) > width - ELLIPSIS.length()
                || Character.isHighSurrogate(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end).stripTrailing() + ELLIPSIS;
    }
}
