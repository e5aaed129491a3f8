package dev.tickler.intake.imports.file;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.io.IOUtils;

/** Reads CSV and TSV, whatever the file's extension. */
public final class CsvReader {
    private static final List<String> SEPARATORS = List.of(",", ";", "\t", "|");
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([,;\t|])");
    private static final int SAMPLE_CHARACTERS = 65_536;

    private CsvReader() {}

    /** Uses the separator that a {@code sep=} line declares, or else the one that yields most known headings. */
    public static void read(Path file, Charset encoding, Predicate<String> isHeading, Consumer<Row> rows)
            throws IOException {
        try (TextFile text = TextFile.open(file, encoding)) {
            BufferedReader reader = new BufferedReader(text);
            char[] sample = new char[SAMPLE_CHARACTERS];
            reader.mark(SAMPLE_CHARACTERS + 1);
            String separator = separatorOf(new String(sample, 0, IOUtils.read(reader, sample)), isHeading);
            reader.reset();
            CSVParser parser = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(separator)
                    .setIgnoreEmptyLines(false)
                    .setIgnoreSurroundingSpaces(true)
                    .get()
                    .parse(reader);
            try {
                for (CSVRecord record : parser) {
                    FileLimits.checkColumns(text.line(), record.size());
                    rows.accept(
                            new Row(text.line(), record.stream().map(Cell::of).toList(), null));
                    text.startRow((int) parser.getCurrentLineNumber() + 1);
                }
            } catch (UncheckedIOException e) {
                if (e.getCause() instanceof CSVException) {
                    throw new InvalidFileException(
                            "The row at line " + text.line() + " has a quote that is not closed, or text after"
                                    + " a closing quote. Put the whole value in quotes, and double the quotes inside it.");
                }
                throw e.getCause();
            }
        }
    }

    private static String separatorOf(String sample, Predicate<String> isHeading) {
        Matcher declared = DECLARED.matcher(sample);
        if (declared.lookingAt()) {
            return declared.group(1);
        }
        return Collections.max(
                SEPARATORS,
                Comparator.comparingLong(separator -> sample.lines()
                        .limit(100)
                        .mapToLong(line -> Arrays.stream(line.split(Pattern.quote(separator)))
                                .filter(isHeading)
                                .count())
                        .max()
                        .orElse(0)));
    }
}
