package dev.tickler.bench.speed;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Summarizes measurements, and prints them as the rows of a Markdown table. */
final class ResultTable {
    private ResultTable() {}

    static double millisBetween(Instant from, Instant to) {
        return Duration.between(from, to).toNanos() / 1e6;
    }

    static double secondsToRun(Runnable work) {
        Instant start = Instant.now();
        work.run();
        return millisBetween(start, Instant.now()) / 1000;
    }

    /** Uses the nearest-rank method. */
    static double percentile(Collection<Double> values, int percent) {
        return values.stream()
                .sorted()
                .skip(Math.max(0, Math.ceilDiv(values.size() * percent, 100) - 1))
                .findFirst()
                .orElseThrow();
    }

    static List<Double> percentileOfEach(List<List<Double>> rounds, int percent) {
        return rounds.stream().map(round -> percentile(round, percent)).toList();
    }

    static double median(Collection<Double> values) {
        List<Double> sorted = values.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    static String medianAndRange(Collection<Double> rounds) {
        return "%s (%s to %s)"
                .formatted(round(median(rounds)), round(Collections.min(rounds)), round(Collections.max(rounds)));
    }

    static String round(double value) {
        return String.format(
                Locale.ROOT, Math.abs(value) < 10 ? "%.2f" : Math.abs(value) < 100 ? "%.1f" : "%,.0f", value);
    }

    static String ratio(double value, double base) {
        return base > 0 ? round(value / base) + "x" : "none";
    }

    static void header(String... titles) {
        System.out.println();
        row((Object[]) titles);
        row(Collections.nCopies(titles.length, "---").toArray());
    }

    static void row(Object... cells) {
        System.out.println(Stream.of(cells).map(Object::toString).collect(joining(" | ", "| ", " |")));
    }
}
