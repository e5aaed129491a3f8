package dev.tickler.intake.imports.file;

/** Size limits for an imported file. */
public final class FileLimits {
    public static final int MAX_ROWS = 2_000_000;
    public static final int MAX_COLUMNS = 2_000;
    public static final int MAX_CELL_CHARACTERS = 10_000;
    static final int MAX_ROW_CHARACTERS = 1_000_000;
    static final long MAX_UNPACKED_BYTES = 2L << 30;

    /** Real workbooks unpack to between 5 and 20 times their size. */
    static final int MAX_UNPACKED_RATIO = 100;

    private FileLimits() {}

    static void checkLine(long line) {
        if (line > MAX_ROWS) {
            throw new InvalidFileException("The file has more than " + MAX_ROWS + " lines. Split it.");
        }
    }

    static void checkColumns(int line, int columns) {
        if (columns > MAX_COLUMNS) {
            throw new InvalidFileException("Line " + line + " has more than " + MAX_COLUMNS + " columns.");
        }
    }
}
