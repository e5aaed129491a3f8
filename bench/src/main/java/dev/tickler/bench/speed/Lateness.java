package dev.tickler.bench.speed;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** How late each reminder of one trial was, and how many calls to the provider were made in all and too early. */
record Lateness(List<Double> millis, int calls, long early) {
    /** Counts every reminder that went before the start of the measurement as early. */
    Lateness withNegativeAsEarly() {
        return new Lateness(
                millis, calls, millis.stream().filter(late -> late < 0).count());
    }

    /** Reports progress, since a table comes only after the last round. */
    Lateness logged(Candidate candidate) {
        System.err.printf(
                "  %s: p50 %s, p99 %s ms%n",
                candidate.name(),
                ResultTable.round(ResultTable.percentile(millis, 50)),
                ResultTable.round(ResultTable.percentile(millis, 99)));
        return this;
    }

    /** Prints a row for each candidate, and compares it with the first. */
    static void printTable(Map<Candidate, List<Lateness>> results, Duration providerLimit) {
        Map.Entry<Candidate, List<Lateness>> first =
                results.entrySet().iterator().next();
        double firstP99 = ResultTable.median(percentiles(first.getValue(), 99));
        ResultTable.header(
                "Design",
                "p50, ms",
                "p99, ms",
                "p99 against " + first.getKey().name(),
                "p99 against the limit",
                "Calls",
                "Early");
        results.forEach((candidate, rounds) -> {
            double p99 = ResultTable.median(percentiles(rounds, 99));
            ResultTable.row(
                    candidate.name(),
                    ResultTable.medianAndRange(percentiles(rounds, 50)),
                    ResultTable.medianAndRange(percentiles(rounds, 99)),
                    ResultTable.ratio(p99, firstP99),
                    ResultTable.ratio(p99, (double) providerLimit.toMillis()),
                    rounds.stream().mapToInt(Lateness::calls).max().orElseThrow(),
                    rounds.stream().mapToLong(Lateness::early).sum());
        });
    }

    static List<Double> percentiles(List<Lateness> rounds, int percent) {
        return ResultTable.percentileOfEach(
                rounds.stream().map(Lateness::millis).toList(), percent);
    }
}
