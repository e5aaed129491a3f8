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
    private static final Pattern WHITESPACE = Pattern.compile("\\r\\n|[\\p{Cc}\\h\\v]");
    private static final int MAX_QUOTED_LENGTH = 60;

    /** Removes what a spreadsheet hides: unusual spaces, direction marks, and the wrapper of {@code ="007"}. */
    public static Cell of(String raw) {
        String text = raw;
        if (!raw.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            text = INVISIBLE
                    .matcher(Normalizer.normalize(raw, Normalizer.Form.NFC))
                    .replaceAll("");
            text = WHITESPACE.matcher(text).replaceAll(" ");
        }
        text = text.strip();
        boolean wrapped = text.length() > 2 && text.startsWith("=\"") && text.endsWith("\"");
        return new Cell(wrapped ? text.substring(2, text.length() - 1) : text, false);
    }

    static Cell of(BigDecimal number) {
        // In plain notation, 1E+999999999 would exhaust the memory.
        boolean extremeExponent = number.scale() > 100 || number.scale() < -100;
        return new Cell(
                extremeExponent
                        ? number.toString()
                        : number.stripTrailingZeros().toPlainString(),
                true);
    }

    public boolean isBlank() {
        return text.isEmpty();
    }

    /** The text in quotes and shortened, for an error message. */
    public String quoted() {
        return '"' + (text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text) + '"';
    }
}
