package dev.tickler.cli.importing;

import static java.lang.String.format;
import static java.util.Locale.US;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.Contract.Standing;
import dev.tickler.imports.Forecast;

/** What an import says when it is done. */
final class Summaries {
    private Summaries() {}

    static String of(Forecast forecast, int badRows, boolean catchUp) {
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
                + period(forecast, "this month", Forecast.DAYS)
                + passedSteps(catchUp)
                + format(US, "The counts ignore what a server has already sent, and its opt-outs.%n");
    }

    static String of(Upload.Counts counts, boolean catchUp) {
        String summary = format(
                US,
                "Imported %s: %,d new or changed, %,d unchanged.%n",
                count(counts.accepted() + counts.unchanged(), "contract"),
                counts.accepted(),
                counts.unchanged());
        if (counts.stale() > 0) {
            summary += format(
                    US,
                    "Left %s: the server has newer facts. To overrule them, add --occurred-at now.%n",
                    count(counts.stale(), "stale contract"));
        }
        if (counts.rejected() > 0) {
            summary += format(US, "The server refused %s.%n", count(counts.rejected(), "contract"));
        }
        return summary + skipped(counts.badRows()) + (counts.accepted() > 0 ? passedSteps(catchUp) : "");
    }

    static String count(int number, String noun) {
        return format(US, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    private static String period(Forecast forecast, String name, int days) {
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

    private static String passedSteps(boolean catchUp) {
        return catchUp
                ? "Where steps have passed, one reminder catches up.\n"
                : "Steps that have passed are skipped (no --catch-up).\n";
    }
}
