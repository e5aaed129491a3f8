package dev.tickler.platform.config;

import static java.util.Objects.requireNonNull;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.AbstractBindHandler;
import org.springframework.boot.context.properties.bind.BindContext;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.source.ConfigurationProperty;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.util.ClassUtils;

/**
 * Reads Tickler's own settings with {@link SettingParsers} in place of Spring's converters. Those would take a duration
 * of "5" as milliseconds, and their errors quote the value, which may be a secret.
 */
public final class SettingsBindHandler extends AbstractBindHandler {
    private static final Pattern OWN_SETTING = Pattern.compile("(tickler|temporal|sendgrid|twilio|stripe)\\..*");

    public SettingsBindHandler(BindHandler parent) {
        super(parent);
    }

    @Override
    public @Nullable Object onSuccess(
            ConfigurationPropertyName name, Bindable<?> target, BindContext context, Object result) {
        Object own = read(name, target, context);
        return own != null ? own : super.onSuccess(name, target, context, result);
    }

    @Override
    public @Nullable Object onFailure(
            ConfigurationPropertyName name, Bindable<?> target, BindContext context, Exception error) throws Exception {
        Object own = read(name, target, context);
        return own != null ? own : super.onFailure(name, target, context, error);
    }

    /** Null unless one of Tickler's own settings has just been bound. */
    private static @Nullable Object read(ConfigurationPropertyName name, Bindable<?> target, BindContext context) {
        ConfigurationProperty property = context.getConfigurationProperty();
        if (property == null
                || !property.getName().equals(name)
                || !OWN_SETTING.matcher(name.toString()).matches()) {
            return null;
        }
        String variable = name.toString().toUpperCase(Locale.ROOT).replaceAll("[.-]", "_");
        return Settings.parse(variable, property.getValue().toString(), text -> parse(text, target));
    }

    private static Object parse(String text, Bindable<?> target) {
        Class<?> type = ClassUtils.resolvePrimitiveIfNecessary(target.getType().toClass());
        if (type == Integer.class) {
            return SettingParsers.count(
                    text, requireNonNull(target.getAnnotation(Max.class)).value());
        } else if (type == Boolean.class) {
            return SettingParsers.flag(text);
        } else if (type == Duration.class) {
            return SettingParsers.duration(text);
        } else if (type == URI.class) {
            return SettingParsers.url(text);
        } else if (type == Path.class) {
            return Path.of(text);
        }
        return type.getEnumConstants() instanceof Enum<?>[] choices ? SettingParsers.choice(text, choices) : text;
    }
}
