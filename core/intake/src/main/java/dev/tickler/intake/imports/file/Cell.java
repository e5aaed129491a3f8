package dev.tickler.intake.imports.file;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Pattern;

/**
 * One value of a row.
 *
 * @param number whether the file stored it as a number, so that its point is surely a decimal point
 */
public record Cell(String text, boolean number) {
    public static final Cell BLANK = new Cell("", false);

    private static final Pattern INVISIBLE =
            Pattern.compile("[\\x{200B}\\x{FEFF}\\x{200E}\\x{200F}\\x{202A}-\\x{202E}]");
    private static final Pattern GAP = Pattern.compile("\\r\\n|[\\p{Cc}\\h\\v]");
    private static final int LONGEST_QUOTE = 60;

    /** Without what nobody sees in a spreadsheet: odd spaces, direction marks, and the wrapper of {@code ="007"}. */
    public static Cell of(String raw) {
        String text = raw;
        if (!raw.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            text = INVISIBLE
                    .matcher(Normalizer.normalize(raw, Normalizer.Form.NFC))
                    .replaceAll("");
            text = GAP.matcher(text).replaceAll(" ");
        }
        text = text.strip();
        boolean wrapped = text.length() > 2 && text.startsWith("=\"") && text.endsWith("\"");
        return new Cell(wrapped ? text.substring(2, text.length() - 1) : text, false);
    }

    static Cell of(BigDecimal number) {
        // Written out, 1E+999999999 would fill the memory.
        boolean outlandish = number.scale() > 100 || number.scale() < -100;
        return new Cell(
                outlandish ? number.toString() : number.stripTrailingZeros().toPlainString(), true);
    }

    public boolean isBlank() {
        return text.isEmpty();
    }

    /** For a message. */
    public String quoted() {
        return '"' + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text) + '"';
    }
}
