package dev.tickler.intake.config;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.ScheduleOverrides;
import dev.tickler.intake.fields.JsonField;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.intake.fields.ScheduleReader;
import dev.tickler.intake.fields.ValueParsers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/**
 * The YAML file that {@code TICKLER_CONFIG} names. All of it is validated at startup.
 *
 * @param templates the folder of replacement templates, if there is one
 */
public record ConfigFile(Tenants tenants, @Nullable Path templates) {
    public static final String SETTING = "TICKLER_CONFIG";
    public static final ConfigFile NONE = new ConfigFile(Tenants.UNCONFIGURED, null);

    private static final int MAX_ENTRIES = 10_000;

    /** Throws an {@link InvalidSettingException} that names everything that is wrong with the file. */
    public static ConfigFile read(Path file) {
        JsonField root = JsonField.root(parse(file));
        Optional<ConfigFile> configuration = root.object(document -> Optional.of(read(document, file)));
        if (!root.problems().isEmpty()) {
            throw new InvalidSettingException("In " + file + ":"
                    + root.problems().stream().map(problem -> "\n  " + problem).collect(joining()));
        }
        return configuration.orElse(NONE);
    }

    private static JsonNode parse(Path file) {
        try {
            return YAMLMapper.builder()
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build()
                    .readTree(Files.readAllBytes(file));
        } catch (IOException e) {
            throw new InvalidSettingException(SETTING + " names " + file + ", which cannot be read.");
        } catch (JacksonException e) {
            throw new InvalidSettingException(file + " is not valid YAML" + JsonInput.describeParseError(e));
        }
    }

    private static ConfigFile read(JsonField document, Path file) {
        Map<String, Policy> policies = policies(document.get("policies"));
        Tenants known = new Tenants(policies, Tenant.DEFAULT, Map.of());
        Tenant defaults = tenant(document.get("defaults"), Tenant.DEFAULT, known);
        Map<String, Tenant> tenants = document.get("tenants")
                .map(
                        MAX_ENTRIES,
                        (id, field) -> field.check(() -> ValueParsers.tenantId(id))
                                .map(valid -> tenant(field, defaults, known)))
                .orElse(Map.of());
        Optional<Path> templates = document.get("templates").text(name -> {
            Path folder = file.resolveSibling(name);
            ValueParsers.require(Files.isDirectory(folder), "must be a folder, given relative to this file");
            return folder;
        });
        return new ConfigFile(new Tenants(policies, defaults, tenants), templates.orElse(null));
    }

    /** A policy inherits missing fields from the policy named default, which inherits from the built-in one. */
    private static Map<String, Policy> policies(JsonField field) {
        Map<String, UnaryOperator<Policy>> overrides = field.map(
                        MAX_ENTRIES, (name, policy) -> policy.object(ConfigFile::policy))
                .orElse(Map.of());
        Policy base = overrides
                .getOrDefault(Policy.DEFAULT_NAME, UnaryOperator.identity())
                .apply(Policy.DEFAULT);
        Map<String, Policy> policies = new HashMap<>(Map.of(Policy.DEFAULT_NAME, base));
        overrides.forEach((name, policy) -> policies.put(name, policy.apply(base)));
        return policies;
    }

    private static Optional<UnaryOperator<Policy>> policy(JsonField field) {
        ScheduleOverrides steps = ScheduleReader.steps(field, null);
        JsonField escalation = field.get("escalateDaysBefore");
        boolean never = escalation.is("never");
        Optional<Integer> days = never ? Optional.empty() : escalation.number(0, ScheduleReader.MAX_DAYS);
        return Optional.of(
                base -> steps.over(base).escalatingAt(never ? null : days.orElse(base.escalateDaysBefore())));
    }

    private static Tenant tenant(JsonField field, Tenant base, Tenants known) {
        return field.object(tenant -> Optional.of(new Tenant(
                        sender(tenant.get("sender"), base.sender()),
                        tenant.get("timeZone").text(ValueParsers::zone).orElse(base.timeZone()),
                        tenant.get("country").text(ValueParsers::country).orElse(base.country()),
                        tenant.get("locale").text(ValueParsers::locale).orElse(base.locale()),
                        tenant.get("policy").text(known::policyName).orElse(base.policy()),
                        tenant.get("holidays")
                                .list(MAX_ENTRIES, day -> day.text(ValueParsers::date))
                                .orElse(base.holidays()))))
                .orElse(base);
    }

    private static Tenant.Sender sender(JsonField field, Tenant.Sender base) {
        return field.object(sender -> Optional.of(new Tenant.Sender(
                        sender.get("name")
                                .text(name -> ValueParsers.line(name, 100))
                                .orElse(base.name()),
                        sender.get("email").text(ValueParsers::email).orElse(base.email()),
                        sender.get("replyTo").text(ValueParsers::email).orElse(base.replyTo()),
                        sender.get("sms")
                                .text(from -> ValueParsers.line(from, 40))
                                .orElse(base.sms()))))
                .orElse(base);
    }
}
