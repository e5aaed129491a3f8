package dev.tickler.platform.config;

import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.intake.fields.ValueParsers;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Settings by their public names, which are those of the environment variables. A blank one counts as unset. */
public record Settings(Map<String, String> values) {

    public static Settings fromEnvironment() {
        return new Settings(System.getenv());
    }

    public Settings with(Map<String, String> overrides) {
        Map<String, String> merged = new HashMap<>(values);
        merged.putAll(overrides);
        return new Settings(merged);
    }

    public ConfigFile configFile() {
        return text(ConfigFile.SETTING).map(Path::of).map(ConfigFile::read).orElse(ConfigFile.NONE);
    }

    public boolean has(String name) {
        return text(name).isPresent();
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    public String required(String name, String purpose) {
        return text(name).orElseThrow(() -> new InvalidSettingException(name + " is not set. It is " + purpose + "."));
    }

    public String required(String name, String purpose, UnaryOperator<String> check) {
        return parsed(name, check).orElseGet(() -> required(name, purpose));
    }

    /** The parser throws a {@link InvalidValueException} that says what it wants. The value is not quoted, as it may be a secret. */
    public <T> Optional<T> parsed(String name, Function<String, T> parser) {
        try {
            return text(name).map(parser);
        } catch (InvalidValueException e) {
            throw new InvalidSettingException(name + " " + e.getMessage() + ".");
        }
    }

    public boolean flag(String name) {
        return parsed(name, value -> switch (value.toLowerCase(Locale.ROOT)) {
                    case "true" -> true;
                    case "false" -> false;
                    default -> throw new InvalidValueException("must be true or false");
                })
                .orElse(false);
    }

    /** One of a few words, in any letter case. */
    public String choice(String name, String usual, String... others) {
        String chosen = text(name).orElse(usual).toLowerCase(Locale.ROOT);
        if (!chosen.equals(usual) && !List.of(others).contains(chosen)) {
            throw new InvalidSettingException(
                    name + " must be one of " + usual + ", " + String.join(", ", others) + ".");
        }
        return chosen;
    }

    public Optional<Integer> count(String name, int most) {
        return parsed(name, value -> {
            if (!value.matches("[1-9]\\d{0,8}") || Integer.parseInt(value) > most) {
                throw new InvalidValueException("must be a whole number from 1 to " + most);
            }
            return Integer.parseInt(value);
        });
    }

    public Optional<Duration> duration(String name) {
        return parsed(name, value -> {
            Duration duration = ValueParsers.duration(value);
            ValueParsers.require(duration.isPositive(), "must be longer than zero");
            return duration;
        });
    }

    /** Without a slash at its end, so that a path can be appended. */
    public Optional<URI> url(String name) {
        return parsed(name, value -> {
            URI url = ValueParsers.orElse("must be a URL", () -> URI.create(value.replaceAll("/+$", "")));
            if (url.getHost() == null
                    || !Set.of("http", "https").contains(String.valueOf(url.getScheme()))
                    || url.getQuery() != null) {
                throw new InvalidValueException("must be an http or https URL with a host name and no query");
            }
            return url;
        });
    }

    @Override
    public String toString() {
        return "Settings";
    }
}
