package dev.tickler.cli.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.intake.imports.FileLayout;
import dev.tickler.intake.imports.parsing.AmountParser;
import dev.tickler.intake.imports.parsing.DateParser;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a file is written. */
final class LayoutOptions {
    @Option(
            names = "--map",
            paramLabel = "HEADING=FIELD",
            description = "Read a column as a field, such as 'Vendor=customer' or 'Plan=fields.plan'.")
    private Map<String, String> map = new LinkedHashMap<>();

    @Option(names = "--ignore", paramLabel = "HEADING", description = "Leave a column out.")
    private List<String> ignore = new ArrayList<>();

    @Option(
            names = "--default",
            paramLabel = "FIELD=VALUE",
            description = "For contracts that give none, such as timeZone=Europe/Paris or country=FR.")
    private Map<String, String> defaults = new LinkedHashMap<>();

    @Option(
            names = "--date-order",
            paramLabel = "dmy|mdy|ymd",
            description = "How to read 03/04/2027, if the column's values are all ambiguous.")
    private DateParser.@Nullable Order dateOrder;

    @Option(
            names = "--decimal-mark",
            paramLabel = "point|comma",
            description = "How to read 1.234, if the column's values are all ambiguous.")
    private AmountParser.@Nullable Mark decimalMark;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "Such as windows-1252. Default: UTF-8, or what a byte-order mark says.")
    private Charset encoding = UTF_8;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook. Default: the first.")
    private @Nullable String sheet;

    FileLayout layout() {
        return new FileLayout(encoding, sheet, dateOrder, decimalMark, map, ignore, defaults);
    }
}
