package dev.tickler.intake.imports.file;

/** The most that a file may hold. */
public final class FileLimits {
    public static final int ROWS = 2_000_000;
    public static final int COLUMNS = 2_000;
    public static final int CELL_CHARACTERS = 10_000;
    static final int ROW_CHARACTERS = 1_000_000;
    static final long UNPACKED_BYTES = 2L << 30;

    /** Real workbooks unpack to between 5 and 20 times their size. */
    static final int UNPACKED_RATIO = 100;

    private FileLimits() {}

    static void checkLine(long line) {
        if (line > ROWS) {
            throw new InvalidFileException("The file has more than " + ROWS + " lines. Split it.");
        }
    }

    static void checkColumns(int line, int columns) {
        if (columns > COLUMNS) {
            throw new InvalidFileException("Line " + line + " has more than " + COLUMNS + " columns.");
        }
    }
}
