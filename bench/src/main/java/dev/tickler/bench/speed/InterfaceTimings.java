package dev.tickler.bench.speed;

import dev.tickler.bench.environment.ScheduledReminder;
import dev.tickler.bench.environment.Sleep;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.platform.sqs.SqsQueue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.CookieManager;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Uses each of Tickler's interfaces a few times, and records the median time. */
final class InterfaceTimings {
    private static final int REQUEST_REPEATS = 9;
    private static final int COMMAND_REPEATS = 3;

    private static final String REQUEST_LINES = """
            GET /readyz
            GET /v1/openapi
            GET /v1/overview
            GET /v1/upcoming
            GET /v1/renewals
            GET /v1/renewals?cursor=RENEWALS_CURSOR
            GET /v1/renewals?tenant=acme&from=TODAY&to=NEXT_MONTH
            GET /v1/renewals?contract=CONTRACT
            GET /v1/renewals?owner=nobody@example.com
            GET /v1/renewals?coverage=uncovered,missed
            GET /v1/renewals?reason=dead-lettered
            GET /v1/reminders
            GET /v1/reminders?cursor=REMINDERS_CURSOR
            GET /v1/reminders?tenant=acme&from=TODAY&to=NEXT_MONTH
            GET /v1/reminders?contract=CONTRACT
            GET /v1/reminders?state=scheduled&channel=sms
            GET /v1/reminders?reason=rejected
            GET /v1/reminders?overdue=true
            GET /v1/contracts
            GET /v1/contracts?q=nobody
            GET /v1/tenants/acme/contracts/CONTRACT
            GET /v1/tenants/acme/contracts/CONTRACT/proof
            GET /v1/tenants/acme/proof
            GET /v1/tenants/acme/suppressions
            GET /v1/tenants/acme/stripe/waiting
            GET /v1/dead-letters
            GET /v1/dead-letters/causes
            GET /v1/dead-letters/LETTER
            POST /v1/dead-letters/LETTER/redrive?dryRun=true
            POST /v1/dead-letters/redrive?all=true&dryRun=true
            POST /v1/pause
            POST /v1/resume
            GET /v1/audit
            GET /v1/keys""";
    private static final String PAGES = """
            /console
            /console/renewals
            /console/renewals?coverage=uncovered
            /console/reminders
            /console/contracts
            /console/contracts?q=nobody
            /console/contracts/show?tenant=acme&id=CONTRACT
            /console/dead-letters
            /console/dead-letters/LETTER
            /console/dead-letters/bulk?decision=redrive
            /console/audit""";
    private static final String COMMAND_LINES = """
            status
            renewals
            renewals --csv
            reminders
            contracts list nobody
            contracts show CONTRACT --tenant acme
            contracts proof --tenant acme
            dead-letters list --limit 0
            dead-letters causes
            dead-letters redrive --all --dry-run
            dead-letters compare --repair
            pause
            resume
            suppressions list --tenant acme
            audit
            keys list
            import examples/contracts.csv --tenant acme --default country=US
            doctor""";

    private final TicklerCandidate tickler;
    private final Path folder;
    private final HttpClient browser =
            HttpClient.newBuilder().cookieHandler(new CookieManager()).build();
    private final Map<String, Double> millis = new LinkedHashMap<>();

    InterfaceTimings(TicklerCandidate tickler, Path folder) {
        this.tickler = tickler;
        this.folder = folder;
        Matcher token = Pattern.compile("name=\"_csrf\" value=\"(.+?)\"").matcher(browse(page("/console/sign-in")));
        browse(page("/console/sign-in")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString("key=" + tickler.settings.get("TICKLER_API_KEY") + "&_csrf="
                        + token.results().findFirst().orElseThrow().group(1))));
    }

    Map<String, Double> measure() {
        JsonNode letter = tickler.api.get("/v1/dead-letters").path("items").path(0);
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        String renewalsCursor = deepCursor("/v1/renewals", today);
        String remindersCursor = deepCursor("/v1/reminders", today);
        UnaryOperator<String> fillIn = text -> text.replace("RENEWALS_CURSOR", renewalsCursor)
                .replace("REMINDERS_CURSOR", remindersCursor)
                .replace("TODAY", today.toString())
                .replace("NEXT_MONTH", today.plusMonths(1).toString())
                .replace("LETTER", letter.path("id").asString())
                .replace("CONTRACT", letter.path("contractId").asString());
        Iterator<String> contractsToErase =
                tickler.importYearly(REQUEST_REPEATS).iterator();
        for (String request : REQUEST_LINES.lines().toList()) {
            time(request, REQUEST_REPEATS, () -> request(fillIn.apply(request), ""));
        }
        time("POST /v1/events", REQUEST_REPEATS, () -> request("POST /v1/events", event().toString()));
        time("POST /v1/preview", REQUEST_REPEATS, () -> request("POST /v1/preview", event().toString()));

        time("An event through SQS, until it can be read", REQUEST_REPEATS, this::queueAnEvent);
        time("GET /metrics", REQUEST_REPEATS, () -> tickler.starter.metric("tickler_pauses"));
        time(
                "DELETE /v1/tenants/acme/contracts/CONTRACT/personal-data",
                REQUEST_REPEATS,
                () -> request("DELETE /v1/tenants/acme/contracts/" + contractsToErase.next() + "/personal-data", ""));
        for (String path : PAGES.lines().toList()) {
            time(path, REQUEST_REPEATS, () -> browse(page(fillIn.apply(path))));
        }
        for (String command : COMMAND_LINES.lines().toList()) {
            time("tickler " + command, COMMAND_REPEATS, () -> run(fillIn.apply(command)));
        }
        // This goes last, because starting the workflows would slow down later measurements.
        time("POST /v1/events/batch, of 1,000", COMMAND_REPEATS, () -> tickler.importYearly(1000));
        return new LinkedHashMap<>(millis);
    }

    /** A cursor for a page in the last third of a list, whose rows are spread over a year. */
    private String deepCursor(String list, LocalDate today) {
        return tickler.api
                .get(list + "?limit=1&from=" + today.plusDays(270))
                .path("next")
                .asString("");
    }

    private void time(String name, int times, Runnable action) {
        millis.put(
                name,
                ResultTable.median(Stream.generate(() -> 1000 * ResultTable.secondsToRun(action))
                        .limit(times)
                        .toList()));
    }

    private void request(String line, String body) {
        String[] parts = line.split(" ", 2);
        int status = tickler.api.send(parts[0], parts[1], body).status();
        if (status >= 300) {
            throw new IllegalStateException(line + " answered " + status);
        }
    }

    private static JsonNode event() {
        return ScheduledReminder.next(Instant.now().plus(Duration.ofDays(10)), Channel.EMAIL)
                .event()
                .json();
    }

    private void queueAnEvent() {
        JsonNode event = event();
        SqsQueue queue = tickler.eventsQueue;
        queue.client().sendMessage(request -> request.queueUrl(queue.url()).messageBody(event.toString()));
        String contract =
                "/v1/tenants/acme/contracts/" + event.path("contractId").asString();
        Sleep.until(
                () -> tickler.api.send("GET", contract, "").status() == 200,
                Duration.ofMillis(1),
                Duration.ofMinutes(1));
    }

    private HttpRequest.Builder page(String path) {
        return HttpRequest.newBuilder(URI.create(tickler.settings.get("TICKLER_URL") + path));
    }

    /** Fails on a redirect, except for the one that follows signing in. */
    private String browse(HttpRequest.Builder request) {
        HttpResponse<String> response = browser.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
        if (response.statusCode() != (response.request().method().equals("GET") ? 200 : 302)) {
            throw new IllegalStateException(response.uri() + " answered " + response.statusCode());
        }
        return response.body();
    }

    /** Runs a command through the script that users run. {@code doctor} may fail, because the worker can be stopped. */
    private void run(String command) {
        ProcessBuilder process = new ProcessBuilder(Stream.concat(
                                Stream.of(Path.of("tickler").toAbsolutePath().toString()),
                                Stream.of(command.split(" ")))
                        .toList())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("output").toFile());
        process.environment().clear();
        process.environment().putAll(tickler.settings);
        try {
            if (process.start().onExit().join().exitValue() != 0 && !command.equals("doctor")) {
                throw new IllegalStateException(command + " failed: " + Files.readString(folder.resolve("output")));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
