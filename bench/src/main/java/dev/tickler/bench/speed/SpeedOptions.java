package dev.tickler.bench.speed;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.convert.DurationStyle;
import picocli.CommandLine.Help.Visibility;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of {@code bench/run speed}. */
final class SpeedOptions {
    static final class DurationConverter implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String value) {
            if (!value.matches("\\d+[smh]")) {
                throw new TypeConversionException("'" + value + "' is not a duration such as 90s, 5m or 1h");
            }
            return DurationStyle.SIMPLE.parse(value);
        }
    }

    @Option(names = "--rounds", description = "How often each design is measured.")
    int rounds = 3;

    @Option(names = "--warm-ups", description = "How many bursts each design sends before it is measured.")
    int warmUps = 1;

    @Option(names = "--percent", description = "The percentage of the full sizes to run, for a quick look.")
    int percent = 100;

    @Option(
            names = {"--designs", "--only"},
            paramLabel = "DESIGN",
            split = ",",
            description = "Any of: ${COMPLETION-CANDIDATES}. The last takes minutes for each burst.")
    List<Candidate.Kind> designs = List.of(Candidate.Kind.TICKLER, Candidate.Kind.QUEUE, Candidate.Kind.DB_SCHEDULER);

    @Option(
            names = "--jvm",
            paramLabel = "DESIGN=OPTIONS",
            showDefaultValue = Visibility.NEVER,
            description =
                    "JVM options for one design's processes, such as queue=-XX:TieredStopAtLevel=1. Repeat it for other designs.")
    private Map<Candidate.Kind, String> jvmOptions = Map.of();

    @Option(
            names = "--notice",
            converter = DurationConverter.class,
            showDefaultValue = Visibility.NEVER,
            description = "How long before the instant posting begins, such as 90s. Each measure has its own default.")
    private @Nullable Duration notice;

    @Option(
            names = "--outage",
            converter = DurationConverter.class,
            defaultValue = "1h",
            description = "The length of the outage in outage-cost.")
    Duration outage = Duration.ZERO;

    @Option(names = "--keep-logs")
    boolean keepLogs;

    int sized(int full) {
        return Math.max(1, full * percent / 100);
    }

    Duration noticeOr(Duration measuresDefault) {
        return Optional.ofNullable(notice).orElse(measuresDefault);
    }

    List<String> jvmOptionsOf(Candidate.Kind design) {
        return Stream.of(jvmOptions.getOrDefault(design, "").split(" "))
                .filter(option -> !option.isEmpty())
                .toList();
    }
}
