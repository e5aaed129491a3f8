package dev.tickler.starter.policies;

import static java.util.stream.Collectors.toMap;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.intake.config.Tenant;
import dev.tickler.intake.config.Tenants;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** {@link Tenants} as the database keeps it. The components' names are JSON field names, and must not change. */
record StoredTenants(Map<String, PolicyJson> policies, TenantJson defaults, Map<String, TenantJson> byId) {
    record PolicyJson(
            List<Integer> daysBefore,
            List<Integer> smsDaysBefore,
            LocalTime sendAt,
            boolean businessDays,
            List<LocalDate> holidays,
            @Nullable Integer escalateDaysBefore) {
        static PolicyJson of(Policy policy) {
            return new PolicyJson(
                    policy.daysBefore(),
                    policy.smsDaysBefore(),
                    policy.sendAt(),
                    policy.businessDays(),
                    policy.holidays(),
                    policy.escalateDaysBefore());
        }

        Policy toPolicy() {
            return new Policy(daysBefore, smsDaysBefore, sendAt, businessDays, holidays, escalateDaysBefore);
        }
    }

    record SenderJson(
            @Nullable String name,
            @Nullable String email,
            @Nullable String replyTo,
            @Nullable String sms) {}

    record TenantJson(
            SenderJson sender,
            @Nullable ZoneId timeZone,
            @Nullable String country,
            Locale locale,
            String policy,
            List<LocalDate> holidays) {
        static TenantJson of(Tenant tenant) {
            Tenant.Sender from = tenant.sender();
            SenderJson sender = new SenderJson(from.name(), from.email(), from.replyTo(), from.sms());
            return new TenantJson(
                    sender, tenant.timeZone(), tenant.country(), tenant.locale(), tenant.policy(), tenant.holidays());
        }

        Tenant toTenant() {
            Tenant.Sender from = new Tenant.Sender(sender.name(), sender.email(), sender.replyTo(), sender.sms());
            return new Tenant(from, timeZone, country, locale, policy, holidays);
        }
    }

    static StoredTenants of(Tenants tenants) {
        return new StoredTenants(
                mapValues(tenants.policies(), PolicyJson::of),
                TenantJson.of(tenants.defaults()),
                mapValues(tenants.byId(), TenantJson::of));
    }

    Tenants toTenants() {
        return new Tenants(
                mapValues(policies, PolicyJson::toPolicy), defaults.toTenant(), mapValues(byId, TenantJson::toTenant));
    }

    private static <A, B> Map<String, B> mapValues(Map<String, A> map, Function<A, B> convert) {
        return map.entrySet().stream().collect(toMap(Map.Entry::getKey, entry -> convert.apply(entry.getValue())));
    }
}
