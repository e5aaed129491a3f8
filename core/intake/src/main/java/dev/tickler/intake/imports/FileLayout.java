package dev.tickler.intake.imports;

import dev.tickler.intake.imports.parsing.AmountParser;
import dev.tickler.intake.imports.parsing.DateParser;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The user's options for reading a file. A null option is detected from the file.
 *
 * @param map field names, by column heading
 * @param ignore the headings of columns to skip
 * @param defaults values by field, for contracts that give none
 */
public record FileLayout(
        Charset encoding,
        @Nullable String sheet,
        DateParser.@Nullable Order dateOrder,
        AmountParser.@Nullable Mark decimalMark,
        Map<String, String> map,
        List<String> ignore,
        Map<String, String> defaults) {}
