package dev.tickler.messages;

/** Keeps an SMS to one segment where the names are what makes it long, and always within Twilio's limit. */
final class SmsText {
    private static final int TWILIO_LIMIT = 1600;
    private static final String ELLIPSIS = "...";

    /** A name cut shorter than this says too little, and a second segment is the lesser evil. */
    private static final int SHORTEST_NAME = 12;

    interface Writer {
        String write(String sender, String customer);
    }

    private SmsText() {}

    /** The sender's name is the first to go, and then the end of the customer's. */
    static String fit(String sender, String customer, Writer writer, String ending, int width) {
        int room = width - GsmAlphabet.width(ending);
        String name = GsmAlphabet.simplify(customer);
        String signed = writer.write(GsmAlphabet.simplify(sender), name).strip();
        if (GsmAlphabet.width(signed) <= room) {
            return signed + ending;
        }
        int excess = GsmAlphabet.width(writer.write("", name).strip()) - room;
        String text = writer.write("", shorten(name, Math.max(SHORTEST_NAME, GsmAlphabet.width(name) - excess)));
        return shorten(text.strip(), TWILIO_LIMIT - ending.length()) + ending;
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
