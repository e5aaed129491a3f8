package dev.tickler.cli.importing;

import static java.lang.String.format;
import static java.util.Locale.US;
import static java.util.stream.Collectors.joining;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract.Standing;
import dev.tickler.domain.coverage.Coverage;
import dev.tickler.domain.coverage.CoverageText;
import dev.tickler.domain.coverage.UncoveredReason;
import dev.tickler.intake.imports.CoverageCounts;
import dev.tickler.intake.imports.ImportForecast;
import java.util.stream.Stream;

/** Formats the summary that an import prints at its end. */
final class ImportSummary {
    private ImportSummary() {}

    static String of(ImportForecast forecast, int badRows, boolean catchUp) {
        int active = forecast.contracts(Standing.ACTIVE);
        int ended = forecast.contracts(Standing.ENDED);
        int cancelled = forecast.contracts(Standing.CANCELLED);
        return format(
                        US,
                        "Dry run: nothing was stored. %s: %,d active, %,d ended, %,d cancelled.%n",
                        count(active + ended + cancelled, "contract"),
                        active,
                        ended,
                        cancelled)
                + skipped(badRows)
                + format(US, "Messages that would go out, by days in %s:%n", forecast.zone())
                + period(forecast, "today", 1)
                + period(forecast, "this week", 7)
                + period(forecast, "this month", ImportForecast.DAYS)
                + catchUpMode(catchUp)
                + coverage(forecast.coverage())
                + heldBack(forecast.coverage(), catchUp)
                + format(US, "The counts ignore what a server has already sent, its opt-outs and its providers.%n");
    }

    static String of(EventUploader.Counts counts, CoverageCounts coverage, String tenant, boolean catchUp) {
        String summary = format(
                US,
                "Imported %s: %,d new or changed, %,d unchanged.%n",
                count(counts.accepted() + counts.unchanged(), "contract"),
                counts.accepted(),
                counts.unchanged());
        if (counts.stale() > 0) {
            summary += format(
                    US,
                    "Left %s: the server has newer events. To override them, add --occurred-at now.%n",
                    count(counts.stale(), "stale contract"));
        }
        if (counts.erased() > 0) {
            summary += format(
                    US,
                    "Left out %s. Remove such rows from the file, or run tickler contracts reinstate ID --tenant %s and import it again.%n",
                    count(counts.erased(), "erased contract"),
                    tenant);
        }
        if (counts.rejected() > 0) {
            summary += format(US, "The server refused %s.%n", count(counts.rejected(), "contract"));
        }
        return summary
                + skipped(counts.badRows())
                + (counts.accepted() > 0 ? catchUpMode(catchUp) : "")
                + coverage(coverage)
                + heldBack(coverage, catchUp)
                + howToList(coverage, tenant);
    }

    private static String coverage(CoverageCounts counts) {
        if (counts.totals().isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder(format(US, "Coverage of their current renewals:%n"));
        counts.totals().forEach((coverage, total) -> {
            String reasons = counts.reasonsFor(coverage).entrySet().stream()
                    .map(reason -> format(US, "%s: %,d", CoverageText.cause(reason.getKey()), reason.getValue()))
                    .collect(joining("; "));
            text.append(
                    format(US, "  %-12s %,5d%s%n", coverage, total, reasons.isEmpty() ? "" : "  (" + reasons + ")"));
        });
        return text.toString();
    }

    private static String heldBack(CoverageCounts counts, boolean catchUp) {
        int renewals = counts.reasonsFor(Coverage.UNCOVERED).getOrDefault(UncoveredReason.STEPS_PASSED, 0);
        return catchUp || renewals == 0
                ? ""
                : format(
                        US,
                        "Held back: %s with every step in the past. Importing the same rows with --catch-up sends one reminder for each.%n",
                        count(renewals, "renewal"));
    }

    private static String howToList(CoverageCounts counts, String tenant) {
        return Stream.of(Coverage.UNCOVERED, Coverage.MISSED)
                .filter(counts.totals()::containsKey)
                .map(coverage -> format(
                        US, "To list the %1$s: tickler renewals --coverage %1$s --tenant %2$s%n", coverage, tenant))
                .collect(joining());
    }

    static String count(int number, String noun) {
        return format(US, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    private static String period(ImportForecast forecast, String name, int days) {
        int emails = forecast.messages(Channel.EMAIL, days);
        int texts = forecast.messages(Channel.SMS, days);
        return format(
                US,
                "  %-10s %,7d  (%s, %,d SMS, through %s)%n",
                name,
                emails + texts,
                count(emails, "email"),
                texts,
                forecast.day(days));
    }

    private static String skipped(int badRows) {
        return badRows == 0
                ? ""
                : format(US, "Skipped %s, and every other row of the same contracts.%n", count(badRows, "bad row"));
    }

    private static String catchUpMode(boolean catchUp) {
        return catchUp
                ? "Where steps have passed, one reminder catches up.\n"
                : "Steps that have passed are skipped (no --catch-up).\n";
    }
}
