package dev.tickler.platform.config;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.tickler.intake.config.InvalidSettingException;
import dev.tickler.intake.fields.InvalidValueException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

/**
 * The environment variables, as text. A blank one counts as unset. Applications and commands bind them to the
 * {@code ConfigurationProperties} records, which give them types and defaults.
 */
public record Settings(Map<String, String> values) {
    /** A secret can be given in a file instead: {@code SENDGRID_API_KEY_FILE} stands for {@code SENDGRID_API_KEY}. */
    private static final Pattern SECRET_FILE =
            Pattern.compile("((?:TICKLER|TEMPORAL|SENDGRID|TWILIO|STRIPE)_\\w*(?:KEY|TOKEN|SECRET|DB_URL)\\w*)_FILE");

    public Settings {
        values = values.entrySet().stream()
                .filter(variable -> !variable.getValue().isBlank())
                .collect(
                        toMap(Map.Entry::getKey, variable -> variable.getValue().strip()));
    }

    public static Settings fromEnvironment() {
        return new Settings(System.getenv()).withSecretsFromFiles();
    }

    Settings withSecretsFromFiles() {
        Map<String, String> secrets = new HashMap<>();
        values.forEach((name, file) -> {
            Matcher secret = SECRET_FILE.matcher(name);
            if (secret.matches()) {
                if (has(secret.group(1))) {
                    throw new InvalidSettingException("Set either " + secret.group(1) + " or " + name + ", not both.");
                }
                secrets.put(secret.group(1), parse(name, file, SettingParsers::secretIn));
            }
        });
        return with(secrets);
    }

    /** A blank override unsets a variable. */
    public Settings with(Map<String, String> overrides) {
        Map<String, String> merged = new HashMap<>(values);
        merged.putAll(overrides);
        return new Settings(merged);
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public Optional<String> text(String name) {
        return Optional.ofNullable(values.get(name));
    }

    public Optional<URI> url(String name) {
        return text(name).map(value -> parse(name, value, SettingParsers::url));
    }

    /** Binds a {@code ConfigurationProperties} record as an application does, for a command that has no application. */
    public <T> T bind(Class<T> properties) {
        String prefix = requireNonNull(properties.getAnnotation(ConfigurationProperties.class))
                .value();
        try {
            return new Binder(ConfigurationPropertySources.from(List.of(asPropertySource())))
                    .bindOrCreate(prefix, Bindable.of(properties), new SettingsBindHandler(BindHandler.DEFAULT));
        } catch (BindException e) {
            throw e.getCause() instanceof InvalidSettingException invalid ? invalid : e;
        }
    }

    /** Takes the place of the process's own variables in a Spring environment. */
    public SystemEnvironmentPropertySource asPropertySource() {
        return new SystemEnvironmentPropertySource(
                StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME, new HashMap<String, Object>(values));
    }

    /** Returns the value of a setting that must be set. The purpose completes the sentence "It is ...". */
    public static String require(String name, @Nullable String value, String purpose) {
        if (value == null) {
            throw new InvalidSettingException(name + " is not set. It is " + purpose + ".");
        }
        return value;
    }

    public static String require(String name, @Nullable String value, String purpose, UnaryOperator<String> parser) {
        return parse(name, require(name, value, purpose), parser);
    }

    /** Reports the parser's {@link InvalidValueException} under the setting's name. The value is never quoted. */
    public static <T> T parse(String name, String value, Function<String, T> parser) {
        try {
            return parser.apply(value);
        } catch (InvalidValueException e) {
            throw new InvalidSettingException(name + " " + e.getMessage() + ".");
        }
    }

    /** The values include secrets. */
    @Override
    public String toString() {
        return "Settings";
    }
}
