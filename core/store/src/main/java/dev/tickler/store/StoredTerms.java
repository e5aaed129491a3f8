package dev.tickler.store;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.ScheduleOverrides;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Period;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The JSON in {@code contracts.terms}. The component names are the stored format, so a rename needs a migration. */
record StoredTerms(
        String customer,
        LocalDate renewalDate,
        int noticeDays,
        @Nullable Period renewsEvery,
        ZoneId timeZone,
        Locale locale,
        @Nullable StoredPrice price,
        List<StoredRecipient> recipients,
        @Nullable StoredOwner owner,
        StoredSchedule schedule,
        StoredPolicy policy,
        Map<String, String> fields) {

    record StoredPrice(BigDecimal amount, @Nullable Currency currency) {}

    record StoredRecipient(
            @Nullable String name,
            @Nullable String email,
            @Nullable String phone,
            boolean smsConsent) {}

    record StoredOwner(@Nullable String name, String email) {}

    record StoredSchedule(
            @Nullable String policy,
            @Nullable List<Integer> daysBefore,
            @Nullable List<Integer> smsDaysBefore,
            @Nullable LocalTime sendAt,
            @Nullable Boolean businessDays,
            List<Instant> remindAt) {}

    record StoredPolicy(
            List<Integer> daysBefore,
            List<Integer> smsDaysBefore,
            LocalTime sendAt,
            boolean businessDays,
            List<LocalDate> holidays,
            @Nullable Integer escalateDaysBefore) {}

    static String toJson(ContractTerms terms) {
        Money price = terms.price();
        ContractOwner owner = terms.owner();
        ScheduleOverrides schedule = terms.schedule();
        Policy policy = terms.policy();
        return Columns.JSON.writeValueAsString(new StoredTerms(
                terms.customer(),
                terms.renewalDate(),
                terms.noticeDays(),
                terms.renewsEvery(),
                terms.timeZone(),
                terms.locale(),
                price == null ? null : new StoredPrice(price.amount(), price.currency()),
                terms.recipients().stream()
                        .map(to -> new StoredRecipient(to.name(), to.email(), to.phone(), to.smsConsent()))
                        .toList(),
                owner == null ? null : new StoredOwner(owner.name(), owner.email()),
                new StoredSchedule(
                        schedule.policy(),
                        schedule.daysBefore(),
                        schedule.smsDaysBefore(),
                        schedule.sendAt(),
                        schedule.businessDays(),
                        schedule.remindAt()),
                new StoredPolicy(
                        policy.daysBefore(),
                        policy.smsDaysBefore(),
                        policy.sendAt(),
                        policy.businessDays(),
                        policy.holidays(),
                        policy.escalateDaysBefore()),
                terms.fields()));
    }

    static ContractTerms fromJson(String json) {
        return Columns.JSON.readValue(json, StoredTerms.class).toTerms();
    }

    private ContractTerms toTerms() {
        return new ContractTerms(
                customer,
                renewalDate,
                noticeDays,
                renewsEvery,
                timeZone,
                locale,
                price == null ? null : new Money(price.amount, price.currency),
                recipients.stream()
                        .map(to -> new Recipient(to.name, to.email, to.phone, to.smsConsent))
                        .toList(),
                owner == null ? null : new ContractOwner(owner.name, owner.email),
                new ScheduleOverrides(
                        schedule.policy,
                        schedule.daysBefore,
                        schedule.smsDaysBefore,
                        schedule.sendAt,
                        schedule.businessDays,
                        schedule.remindAt),
                new Policy(
                        policy.daysBefore,
                        policy.smsDaysBefore,
                        policy.sendAt,
                        policy.businessDays,
                        policy.holidays,
                        policy.escalateDaysBefore),
                fields);
    }
}
