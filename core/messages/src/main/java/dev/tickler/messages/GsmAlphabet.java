package dev.tickler.messages;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.regex.Pattern;

/** The GSM-7 alphabet. One character outside it cuts the room in an SMS from 160 characters to 70. */
final class GsmAlphabet {
    static final int SEGMENT = 160;

    /** Each segment of a longer text loses 7 characters to its header. */
    static final int TWO_SEGMENTS = 2 * 153;

    private static final String BASIC = "@£$¥èéùìòÇ\nØø\rÅåΔ_ΦΓΛΩΠΨΣΘΞÆæßÉ !\"#¤%&'()*+,-./0123456789:;<=>?"
            + "¡ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÑÜ§¿abcdefghijklmnopqrstuvwxyzäöñüà";
    private static final String DOUBLE_WIDTH = "\f^{}\\[~]|€";
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    private GsmAlphabet() {}

    static int width(String text) {
        return text.chars().map(c -> DOUBLE_WIDTH.indexOf(c) < 0 ? 1 : 2).sum();
    }

    /** Replaces accents and typography that GSM-7 lacks. Returns the text unchanged if it still would not fit GSM-7. */
    static String simplify(String text) {
        String simple = Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .mapToObj(c -> has(c) ? Character.toString(c) : replacementFor(c))
                .collect(joining());
        return simple.chars().allMatch(GsmAlphabet::has) ? simple : text;
    }

    private static boolean has(int c) {
        return BASIC.indexOf(c) >= 0 || DOUBLE_WIDTH.indexOf(c) >= 0;
    }

    private static String replacementFor(int c) {
        return switch (c) {
            case '‘', '’' -> "'";
            case '“', '”', '„', '«', '»' -> "\"";
            case '‐', '‑', '–', '—' -> "-";
            case 'œ' -> "oe";
            case 'Œ' -> "OE";
            // This also turns non-breaking spaces into plain ones.
            default ->
                ACCENTS.matcher(Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKD))
                        .replaceAll("");
        };
    }
}
