package dev.tickler.domain;

import dev.tickler.domain.calendar.Policy;
import dev.tickler.domain.calendar.ScheduleOverrides;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.Period;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** Builds contract events for tests. Unless told otherwise: Chicago, 30 June 2027, step 30 on both channels. */
public final class SampleContract {
    public static final String EMAIL = "billing@example.com";
    public static final String PHONE = "+12025550143";

    private static final AtomicInteger EVENTS = new AtomicInteger();

    private final ContractKey key;
    private String customer = "Example Logistics Ltd";
    private LocalDate renewalDate = LocalDate.parse("2027-06-30");
    private int noticeDays;
    private Period renewsEvery;
    private ZoneId zone = ZoneId.of("America/Chicago");
    private Locale locale = Locale.US;
    private Money price;
    private List<Recipient> recipients = List.of(new Recipient("Billing", EMAIL, PHONE, true));
    private ContractOwner owner;
    private Policy policy = new Policy(List.of(30), List.of(30), LocalTime.of(9, 0), false, List.of(), 7);
    private List<Instant> remindAt = List.of();

    private SampleContract(ContractKey key) {
        this.key = key;
    }

    public static SampleContract contract() {
        return contract("C-101");
    }

    public static SampleContract contract(String id) {
        return new SampleContract(new ContractKey("acme", id));
    }

    public static Instant at(String instant) {
        return OffsetDateTime.parse(instant).toInstant();
    }

    public ContractKey key() {
        return key;
    }

    public SampleContract of(String name) {
        customer = name;
        return this;
    }

    public SampleContract renewing(String date) {
        renewalDate = LocalDate.parse(date);
        return this;
    }

    public SampleContract notice(int days) {
        noticeDays = days;
        return this;
    }

    public SampleContract every(String period) {
        renewsEvery = Period.parse(period);
        return this;
    }

    public SampleContract in(String timeZone) {
        zone = ZoneId.of(timeZone);
        return this;
    }

    public SampleContract speaking(String language) {
        locale = Locale.forLanguageTag(language);
        return this;
    }

    public SampleContract costing(String amount, String currency) {
        return costing(new Money(new BigDecimal(amount), Currency.getInstance(currency)));
    }

    public SampleContract costing(Money money) {
        price = money;
        return this;
    }

    public SampleContract to(Recipient... people) {
        recipients = List.of(people);
        return this;
    }

    public SampleContract emailOnly() {
        return to(new Recipient("Billing", EMAIL, null, false));
    }

    public SampleContract ownedBy(String email) {
        owner = new ContractOwner("Account team", email);
        return this;
    }

    public SampleContract under(Policy newPolicy) {
        policy = newPolicy;
        return this;
    }

    public SampleContract steps(List<Integer> email, List<Integer> sms) {
        return under(new Policy(email, sms, policy.sendAt(), policy.businessDays(), policy.holidays(), 7));
    }

    public SampleContract sendAt(String time) {
        return under(
                new Policy(policy.daysBefore(), policy.smsDaysBefore(), LocalTime.parse(time), false, List.of(), 7));
    }

    public SampleContract remindAt(Instant... instants) {
        remindAt = List.of(instants);
        return this;
    }

    public ContractTerms terms() {
        ScheduleOverrides schedule = new ScheduleOverrides(Policy.DEFAULT_NAME, null, null, null, null, remindAt);
        return new ContractTerms(
                customer,
                renewalDate,
                noticeDays,
                renewsEvery,
                zone,
                locale,
                price,
                recipients,
                owner,
                schedule,
                policy,
                Map.of());
    }

    public ContractEvent upserted(Instant occurredAt) {
        return event(occurredAt, terms());
    }

    public ContractEvent cancelled(Instant occurredAt) {
        return event(occurredAt, null);
    }

    private ContractEvent event(Instant occurredAt, ContractTerms terms) {
        String id = "evt-" + EVENTS.incrementAndGet();
        return new ContractEvent(id, key, occurredAt, terms, id);
    }
}
