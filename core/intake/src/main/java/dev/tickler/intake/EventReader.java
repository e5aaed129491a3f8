package dev.tickler.intake;

import static java.util.Objects.requireNonNull;

import dev.tickler.domain.calendar.ScheduleOverrides;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.ContractOwner;
import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.contract.Money;
import dev.tickler.domain.contract.Recipient;
import dev.tickler.intake.config.Tenant;
import dev.tickler.intake.config.Tenants;
import dev.tickler.intake.fields.FieldError;
import dev.tickler.intake.fields.JsonField;
import dev.tickler.intake.fields.JsonInput;
import dev.tickler.intake.fields.ScheduleReader;
import dev.tickler.intake.fields.ValueParsers;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Period;
import java.time.ZoneId;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Validates a contract event. Every source of events uses it, so they all accept and reject the same things. */
public final class EventReader {
    public static final String UPSERTED = "contract.upserted";
    public static final String CANCELLED = "contract.cancelled";

    private static final int MAX_RECIPIENTS = 100;
    private static final int MAX_FIELDS = 100;
    private static final int MAX_NAME_LENGTH = 300;
    private static final int MAX_FIELD_LENGTH = 2000;

    /** An event dated in the future would make every real event stale until then, including a cancel. */
    private static final Duration MAX_CLOCK_SKEW = Duration.ofDays(1);

    public sealed interface ReadResult {}

    public record Valid(ContractEvent event) implements ReadResult {}

    public record Invalid(List<FieldError> problems) implements ReadResult {}

    private final Supplier<Tenants> configuration;

    public EventReader(Tenants tenants) {
        this(() -> tenants);
    }

    /** Takes a configuration that can change. It is read once for each event. */
    public EventReader(Supplier<Tenants> configuration) {
        this.configuration = configuration;
    }

    public ReadResult read(JsonNode json, Instant now) {
        JsonField root = JsonField.root(json);
        Optional<ContractEvent> event =
                root.required().object(fields -> event(fields, JsonInput.fingerprint(json), now));
        return root.problems().isEmpty() ? new Valid(event.orElseThrow()) : new Invalid(root.problems());
    }

    private Optional<ContractEvent> event(JsonField event, String fingerprint, Instant now) {
        Optional<String> eventId = event.get("eventId").required().text(ValueParsers::id);
        Optional<String> type = event.get("type").required().text(text -> {
            ValueParsers.require(
                    text.equals(UPSERTED) || text.equals(CANCELLED), "must be " + UPSERTED + " or " + CANCELLED);
            return text;
        });
        Optional<Instant> occurredAt = event.get("occurredAt").required().text(text -> {
            Instant instant = ValueParsers.instant(text);
            ValueParsers.require(
                    instant.isBefore(now.plus(MAX_CLOCK_SKEW)),
                    "is more than a day in the future; it says when the change was made");
            return instant;
        });
        Optional<String> tenantId = event.get("tenantId").required().text(ValueParsers::tenantId);
        Optional<String> contractId = event.get("contractId").required().text(ValueParsers::id);

        ContractTerms terms = null;
        if (type.equals(Optional.of(UPSERTED))) {
            terms = terms(event, configuration.get(), tenantId.orElse("")).orElse(null);
        } else {
            // A cancel may repeat the contract's fields, and is never refused for what is in them.
            TERMS_FIELDS.forEach(event::get);
        }
        if (!event.problems().isEmpty()) {
            return Optional.empty();
        }
        ContractKey key = new ContractKey(tenantId.orElseThrow(), contractId.orElseThrow());
        return Optional.of(new ContractEvent(eventId.orElseThrow(), key, occurredAt.orElseThrow(), terms, fingerprint));
    }

    private static final List<String> TERMS_FIELDS = List.of(
            "customer",
            "renewalDate",
            "noticeDays",
            "renewsEvery",
            "timeZone",
            "country",
            "locale",
            "amount",
            "currency",
            "recipients",
            "owner",
            "policy",
            "schedule",
            "fields");

    private static Optional<ContractTerms> terms(JsonField event, Tenants tenants, String tenantId) {
        Tenant tenant = tenants.get(tenantId);
        Optional<String> customer = event.get("customer").required().text(EventReader::name);
        Optional<LocalDate> renewalDate = event.get("renewalDate").required().text(ValueParsers::date);
        int noticeDays =
                event.get("noticeDays").number(0, ScheduleReader.MAX_DAYS).orElse(0);
        Period renewsEvery = event.get("renewsEvery").text(ValueParsers::term).orElse(null);
        JsonField timeZone = tenant.timeZone() == null ? event.get("timeZone").required() : event.get("timeZone");
        ZoneId zone = timeZone.text(ValueParsers::zone).orElse(tenant.timeZone());
        String country = event.get("country").text(ValueParsers::country).orElse(tenant.country());
        Locale locale = event.get("locale").text(ValueParsers::locale).orElse(tenant.locale());
        Optional<BigDecimal> amount = event.get("amount").scalar(ValueParsers::amount);
        Currency currency = event.get("currency").text(ValueParsers::currency).orElse(null);
        List<Recipient> recipients = recipients(event.get("recipients").required(), country);
        ContractOwner owner = event.get("owner").object(EventReader::owner).orElse(null);
        String policy = event.get("policy").text(tenants::policyName).orElse(null);
        ScheduleOverrides schedule = event.get("schedule")
                .object(field -> Optional.of(ScheduleReader.stepsOrInstants(field, policy)))
                .orElse(ScheduleOverrides.following(policy));
        Map<String, String> fields =
                event.get("fields").map(MAX_FIELDS, EventReader::customField).orElse(Map.of());
        if (!event.problems().isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new ContractTerms(
                customer.orElseThrow(),
                renewalDate.orElseThrow(),
                noticeDays,
                renewsEvery,
                requireNonNull(zone),
                locale,
                amount.map(value -> new Money(value, currency)).orElse(null),
                recipients,
                owner,
                schedule,
                tenants.policy(tenant, policy).orElseThrow(),
                fields));
    }

    private static List<Recipient> recipients(JsonField field, @Nullable String country) {
        int problems = field.problems().size();
        Optional<List<Recipient>> recipients =
                field.list(MAX_RECIPIENTS, element -> element.object(person -> recipient(person, country)));
        if (recipients.filter(List::isEmpty).isPresent() && field.problems().size() == problems) {
            field.addProblem("must have at least one recipient");
        }
        return recipients.orElse(List.of());
    }

    private static Optional<Recipient> recipient(JsonField person, @Nullable String country) {
        Recipient recipient = new Recipient(
                person.get("name").text(EventReader::name).orElse(null),
                person.get("email").text(ValueParsers::email).orElse(null),
                person.get("phone")
                        .text(text -> ValueParsers.phone(text, country))
                        .orElse(null),
                person.get("smsConsent").flag().orElse(false));
        if (!person.get("email").isPresent() && !person.get("phone").isPresent()) {
            person.addProblem("needs an email or a phone");
        }
        return Optional.of(recipient);
    }

    private static Optional<ContractOwner> owner(JsonField person) {
        String name = person.get("name").text(EventReader::name).orElse(null);
        return person.get("email").required().text(ValueParsers::email).map(email -> new ContractOwner(name, email));
    }

    private static Optional<String> customField(String name, JsonField value) {
        return value.scalar(text -> {
            ValueParsers.id(name);
            return ValueParsers.line(text, MAX_FIELD_LENGTH);
        });
    }

    private static String name(String text) {
        return ValueParsers.line(text, MAX_NAME_LENGTH);
    }
}
