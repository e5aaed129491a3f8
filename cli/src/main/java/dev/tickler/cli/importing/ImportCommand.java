package dev.tickler.cli.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.cli.output.CommandFailedException;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import dev.tickler.intake.imports.ContractFile;
import dev.tickler.intake.imports.DryRun;
import dev.tickler.intake.imports.EventDefaults;
import dev.tickler.intake.imports.EventSink;
import dev.tickler.intake.imports.ImportForecast;
import dev.tickler.intake.imports.Importer;
import dev.tickler.intake.imports.draft.EventDrafts;
import dev.tickler.intake.imports.file.InvalidFileException;
import dev.tickler.intake.imports.parsing.DateParser;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Import contracts from CSV, TSV, xlsx or JSON Lines. Nothing is stored until every row is good.",
        sortOptions = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:Imported, or would be",
            "1:The file, a setting or the server could not be used",
            "2:The command line is wrong",
            "3:The file has errors; nothing was stored",
            "4:Stored, except for rows whose Event ID is already stored with other content",
            "5:No API key is set"
        })
public final class ImportCommand implements Callable<Integer> {
    private static final int INVALID_FILE = 3;
    private static final int PARTLY_REFUSED = 4;

    @Parameters(paramLabel = "FILE", description = "Its extension tells xlsx and JSON Lines from CSV and TSV.")
    private Path file = Path.of("");

    @Option(names = "--tenant", required = true, paramLabel = "TENANT", description = "The contracts' tenant.")
    private String tenant = "";

    @Option(names = "--dry-run", description = "Check the file and count what would be sent. Needs no server.")
    private boolean dryRun;

    @Option(
            names = "--catch-up",
            description = "Send one reminder now where steps have passed, instead of skipping them.")
    private boolean catchUp;

    @Option(names = "--json", description = "Print the counts as JSON; with --dry-run, the events, one a line.")
    private boolean json;

    @Option(names = "--skip-bad-rows", description = "Import the contracts that have no bad row.")
    private boolean skipBadRows;

    @Option(
            names = "--occurred-at",
            paramLabel = "TIME",
            description =
                    "The time at which the file was current, or `now`. The import then overrides all earlier events.")
    private @Nullable String occurredAt;

    @Mixin
    private LayoutOptions layout = new LayoutOptions();

    private final Settings settings = Settings.fromEnvironment();
    private final Instant now = Instant.now();
    private final ImportProgress progress = new ImportProgress();

    /** JSON is UTF-8 whatever the terminal is. */
    private final PrintStream data = new PrintStream(new BufferedOutputStream(System.out), false, UTF_8);

    @Override
    public Integer call() {
        try {
            EventDefaults defaults =
                    EventDefaults.of(option("--tenant", () -> ValueParsers.tenantId(tenant)), file, chosenTime(), now);
            return dryRun ? dryRun(defaults) : store(defaults);
        } catch (InvalidFileException e) {
            progress.print(requireNonNull(e.getMessage()));
            progress.print("Nothing was imported.");
            return INVALID_FILE;
        } catch (NoSuchFileException e) {
            throw new CommandFailedException("There is no file " + file + ".");
        } catch (IOException e) {
            throw new CommandFailedException(file + " cannot be read: "
                    + (e instanceof AccessDeniedException ? "permission denied" : e.getMessage()));
        } catch (OutOfMemoryError e) {
            throw new CommandFailedException(
                    file + " does not fit in memory. Split it, or give Java more: JAVA_TOOL_OPTIONS=-Xmx2g");
        } finally {
            progress.clear();
            data.flush();
        }
    }

    private int dryRun(EventDefaults defaults) throws IOException {
        Tenants tenants =
                settings.bind(TicklerProperties.class).readConfigFile().tenants();
        ZoneId zone = requireNonNullElse(tenants.get(tenant).timeZone(), ZoneId.systemDefault());
        ImportForecast forecast = new ImportForecast(now, zone, CatchUpMode.of(catchUp));
        DryRun sink = new DryRun(tenants, now, forecast, json ? data::println : event -> {});
        if (!settings.has(ConfigFile.SETTING)) {
            progress.print("TICKLER_CONFIG is not set, so this dry run knows no tenant's zone, country or policies.");
        }
        int badRows = run(defaults, sink, "Planning");
        sink.finish();
        (json ? System.err : System.out).print(ImportSummary.of(forecast, badRows, catchUp));
        return 0;
    }

    private int store(EventDefaults defaults) throws IOException {
        EventUploader uploader = new EventUploader(ApiClient.from(settings), catchUp, progress::print);
        int badRows = run(defaults, uploader, "Storing");
        EventUploader.Counts counts = uploader.counts(badRows);
        data.print(
                json
                        ? ApiClient.JSON.writeValueAsString(counts) + "\n"
                        : ImportSummary.of(counts, uploader.coverage(), tenant, catchUp));
        return counts.rejected() > 0 ? PARTLY_REFUSED : 0;
    }

    /** Returns how many bad rows were skipped. */
    private int run(EventDefaults defaults, EventSink sink, String label) throws IOException {
        progress.reading(Files.size(file));
        EventDrafts drafts = ContractFile.read(file, layout.layout(), progress::print);
        Importer importer = new Importer(drafts, defaults, sink);
        int badRows =
                importer.check(error -> progress.print(error.toString()), progress.bar("Checking", drafts.count()));
        if (badRows > 0 && !skipBadRows) {
            throw new InvalidFileException(ImportSummary.count(badRows, "bad row")
                    + ". Fix the file, or leave out those contracts with --skip-bad-rows.");
        }
        importer.deliver(progress.bar(label, drafts.count()));
        progress.clear();
        return badRows;
    }

    private @Nullable Instant chosenTime() {
        String time = occurredAt;
        return time == null ? null : time.equals("now") ? now : option("--occurred-at", () -> DateParser.instant(time));
    }

    private static <T> T option(String name, Supplier<T> value) {
        try {
            return value.get();
        } catch (InvalidValueException e) {
            throw new CommandFailedException(name + " " + e.getMessage() + ".");
        }
    }
}
