package dev.tickler.intake.imports;

import dev.tickler.intake.imports.parsing.AmountParser;
import dev.tickler.intake.imports.parsing.DateParser;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the user says about how a file is written. Null leaves it to the file.
 *
 * @param map fields by heading
 * @param ignore headings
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
