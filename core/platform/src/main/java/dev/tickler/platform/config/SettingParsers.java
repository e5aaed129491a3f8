package dev.tickler.platform.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tickler.domain.EnumCodes;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the text of one setting. Each method throws an {@link InvalidValueException} that says what it expects. */
public final class SettingParsers {
    private SettingParsers() {}

    static boolean flag(String value) {
        ValueParsers.require(value.matches("(?i)true|false"), "must be true or false");
        return Boolean.parseBoolean(value);
    }

    static Enum<?> choice(String value, Enum<?>[] choices) {
        return Stream.of(choices)
                .filter(choice -> choice.name().equalsIgnoreCase(value))
                .findFirst()
                .orElseThrow(() -> new InvalidValueException("must be one of "
                        + Stream.of(choices).map(EnumCodes::of).collect(joining(", "))));
    }

    static int count(String value, int max) {
        ValueParsers.require(
                value.matches("[1-9]\\d{0,8}") && Integer.parseInt(value) <= max,
                "must be a whole number from 1 to " + max);
        return Integer.parseInt(value);
    }

    static Duration duration(String value) {
        Duration duration = ValueParsers.duration(value);
        ValueParsers.require(duration.isPositive(), "must be longer than zero");
        return duration;
    }

    /** The result has no slash at its end, so that a path can be appended. */
    static URI url(String value) {
        URI url = ValueParsers.orElse("must be a URL", () -> URI.create(value.replaceAll("/+$", "")));
        ValueParsers.require(
                url.getHost() != null
                        && Set.of("http", "https").contains(String.valueOf(url.getScheme()))
                        && url.getQuery() == null,
                "must be an http or https URL with a host name and no query");
        return url;
    }

    public static String contentOf(String file) {
        try {
            return new String(Files.readAllBytes(Path.of(file)), UTF_8);
        } catch (IOException e) {
            throw new InvalidValueException("names a file that cannot be read");
        }
    }

    /** An empty file is refused, because an unset provider key would switch to the simulator. */
    static String secretIn(String file) {
        String secret = contentOf(file);
        ValueParsers.require(!secret.isBlank(), "names a file that is empty");
        return secret;
    }
}
