package dev.tickler.intake.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.imports.parsing.AmountParser;
import dev.tickler.intake.imports.parsing.DateParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** A dry run of one file for the tenant acme, which skips bad rows and records the events, errors and notes. */
final class DryRunFixture {
    static final Instant NOW = Instant.parse("2027-03-01T12:00:00Z");
    static final String HEADER = "Contract ID,Customer,Renewal Date,Email";

    final List<ObjectNode> events = new ArrayList<>();
    final List<String> errors = new ArrayList<>();
    final List<String> notes = new ArrayList<>();
    final Map<String, String> map = new LinkedHashMap<>();
    final Map<String, String> defaults = new LinkedHashMap<>();
    final List<String> ignore = new ArrayList<>();
    Tenants tenants = ConfigFile.read(Path.of("../../examples/tickler.yaml")).tenants();
    Charset encoding = UTF_8;
    String sheet;
    DateParser.Order dateOrder;
    AmountParser.Mark decimalMark;
    CatchUpMode catchUpMode = CatchUpMode.SKIP;
    Instant now = NOW;
    ImportForecast forecast;

    private final Path folder;

    DryRunFixture(Path folder) {
        this.folder = folder;
    }

    DryRunFixture csv(String... lines) throws IOException {
        return of("contracts.csv", String.join("\n", lines).getBytes(UTF_8));
    }

    DryRunFixture jsonLines(String text) throws IOException {
        return of("contracts.jsonl", text.getBytes(UTF_8));
    }

    DryRunFixture of(String name, byte[] content) throws IOException {
        return of(Files.write(folder.resolve(name), content));
    }

    DryRunFixture of(Path file) throws IOException {
        Stream.of(events, errors, notes).forEach(List::clear);
        forecast = new ImportForecast(now, ZoneId.of("America/Chicago"), catchUpMode);
        DryRun dryRun = new DryRun(tenants, now, forecast, events::add);
        FileLayout layout = new FileLayout(encoding, sheet, dateOrder, decimalMark, map, ignore, defaults);
        Importer importer = new Importer(
                ContractFile.read(file, layout, notes::add), new EventDefaults("acme", NOW, false), dryRun);
        importer.check(error -> errors.add(error.toString()), done -> {});
        importer.deliver(done -> {});
        dryRun.finish();
        return this;
    }

    /** One value of each event, by its JSON pointer. */
    List<String> values(String pointer) {
        return events.stream().map(event -> event.at(pointer).asString("")).toList();
    }
}
