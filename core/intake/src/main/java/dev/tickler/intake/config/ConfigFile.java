package dev.tickler.intake.config;

import static java.util.stream.Collectors.joining;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.Schedule;
import dev.tickler.intake.fields.Field;
import dev.tickler.intake.fields.Json;
import dev.tickler.intake.fields.Schedules;
import dev.tickler.intake.fields.Values;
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
 * The YAML file that {@code TICKLER_CONFIG} names. All of it is checked at start.
 *
 * @param templates the folder of replacement templates, if there is one
 */
public record ConfigFile(Tenants tenants, @Nullable Path templates) {
    public static final String SETTING = "TICKLER_CONFIG";
    public static final ConfigFile NONE = new ConfigFile(Tenants.UNCONFIGURED, null);

    private static final int MOST_ENTRIES = 10_000;

    /** Throws a {@link BadSetting} that names everything that is wrong with the file. */
    public static ConfigFile read(Path file) {
        Field root = Field.root(parse(file));
        Optional<ConfigFile> configuration = root.object(document -> Optional.of(read(document, file)));
        if (!root.problems().isEmpty()) {
            throw new BadSetting("In " + file + ":"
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
            throw new BadSetting(SETTING + " names " + file + ", which cannot be read.");
        } catch (JacksonException e) {
            throw new BadSetting(file + " is not valid YAML" + Json.whereAndWhy(e));
        }
    }

    private static ConfigFile read(Field document, Path file) {
        Map<String, Policy> policies = policies(document.get("policies"));
        Tenants known = new Tenants(policies, Tenant.DEFAULT, Map.of());
        Tenant defaults = tenant(document.get("defaults"), Tenant.DEFAULT, known);
        Map<String, Tenant> tenants = document.get("tenants")
                .map(
                        MOST_ENTRIES,
                        (id, field) ->
                                field.check(() -> Values.tenantId(id)).map(valid -> tenant(field, defaults, known)))
                .orElse(Map.of());
        Optional<Path> templates = document.get("templates").text(name -> {
            Path folder = file.resolveSibling(name);
            Values.require(Files.isDirectory(folder), "must be a folder, given relative to this file");
            return folder;
        });
        return new ConfigFile(new Tenants(policies, defaults, tenants), templates.orElse(null));
    }

    /** What a policy leaves out comes from the one named default, and what that leaves out is built in. */
    private static Map<String, Policy> policies(Field field) {
        Map<String, UnaryOperator<Policy>> written = field.map(
                        MOST_ENTRIES, (name, policy) -> policy.object(ConfigFile::policy))
                .orElse(Map.of());
        Policy base = written.getOrDefault(Policy.DEFAULT_NAME, UnaryOperator.identity())
                .apply(Policy.DEFAULT);
        Map<String, Policy> policies = new HashMap<>(Map.of(Policy.DEFAULT_NAME, base));
        written.forEach((name, policy) -> policies.put(name, policy.apply(base)));
        return policies;
    }

    private static Optional<UnaryOperator<Policy>> policy(Field field) {
        Schedule steps = Schedules.steps(field, null);
        Field escalation = field.get("escalateDaysBefore");
        boolean never = escalation.is("never");
        Optional<Integer> days = never ? Optional.empty() : escalation.number(0, Schedules.MOST_DAYS);
        return Optional.of(
                base -> steps.over(base).escalatingAt(never ? null : days.orElse(base.escalateDaysBefore())));
    }

    private static Tenant tenant(Field field, Tenant base, Tenants known) {
        return field.object(tenant -> Optional.of(new Tenant(
                        sender(tenant.get("sender"), base.sender()),
                        tenant.get("timeZone").text(Values::zone).orElse(base.timeZone()),
                        tenant.get("country").text(Values::country).orElse(base.country()),
                        tenant.get("locale").text(Values::locale).orElse(base.locale()),
                        tenant.get("policy").text(known::policyName).orElse(base.policy()),
                        tenant.get("holidays")
                                .list(MOST_ENTRIES, day -> day.text(Values::date))
                                .orElse(base.holidays()))))
                .orElse(base);
    }

    private static Tenant.Sender sender(Field field, Tenant.Sender base) {
        return field.object(sender -> Optional.of(new Tenant.Sender(
                        sender.get("name").text(name -> Values.line(name, 100)).orElse(base.name()),
                        sender.get("email").text(Values::email).orElse(base.email()),
                        sender.get("replyTo").text(Values::email).orElse(base.replyTo()),
                        sender.get("sms").text(from -> Values.line(from, 40)).orElse(base.sms()))))
                .orElse(base);
    }
}
