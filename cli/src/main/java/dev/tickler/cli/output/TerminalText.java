package dev.tickler.cli.output;

import java.util.regex.Pattern;

/** Makes text safe to print. Customers' names and providers' answers must not move the cursor or reorder a line. */
public final class TerminalText {
    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    private static final Pattern WIDE = Pattern.compile(
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsHangul}\\p{IsEmoji_Presentation}\\u3000-\\u303F\\u30FC\\uFF01-\\uFF60]");
    private static final Pattern NO_WIDTH = Pattern.compile("[\\p{Mn}\\p{Cf}]");

    private TerminalText() {}

    /** Escapes control characters as JSON does, so that JSON output stays valid. */
    public static String safe(String line) {
        return UNSAFE.matcher(line)
                .replaceAll(found -> "\\\\u%04x".formatted(found.group().codePointAt(0)));
    }

    /** Returns how many terminal columns the text takes. */
    static int width(String text) {
        return text.codePointCount(0, text.length())
                + (int) (WIDE.matcher(text).results().count()
                        - NO_WIDTH.matcher(text).results().count());
    }
}
