package dev.tickler.intake.config;

import static java.util.Objects.requireNonNullElse;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.intake.fields.ValueParsers;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The named policies and the tenants' defaults. A tenant that is not listed gets {@code defaults}. */
public record Tenants(Map<String, Policy> policies, Tenant defaults, Map<String, Tenant> byId) {
    public static final Tenants UNCONFIGURED =
            new Tenants(Map.of(Policy.DEFAULT_NAME, Policy.DEFAULT), Tenant.DEFAULT, Map.of());

    public Tenant get(String tenantId) {
        return byId.getOrDefault(tenantId, defaults);
    }

    /** The tenant's own SMS sender, or else the one from the settings. */
    public String smsSender(String tenantId, String fromSettings) {
        return requireNonNullElse(get(tenantId).sender().sms(), fromSettings);
    }

    /** Every SMS sender that some tenant, listed or not, would use. */
    public Stream<String> smsSenders(String fromSettings) {
        return Stream.concat(Stream.of(defaults), byId.values().stream())
                .map(tenant -> requireNonNullElse(tenant.sender().sms(), fromSettings))
                .distinct();
    }

    /** The named policy, or else the tenant's own, with the tenant's holidays. */
    public Optional<Policy> policy(Tenant tenant, @Nullable String name) {
        return Optional.ofNullable(policies.get(requireNonNullElse(name, tenant.policy())))
                .map(policy -> policy.withHolidays(tenant.holidays()));
    }

    public String policyName(String name) {
        ValueParsers.require(
                policies.containsKey(name),
                "must be one of the configured policies: " + String.join(", ", new TreeSet<>(policies.keySet())));
        return name;
    }
}
