package dev.tickler.cli.demo;

import dev.tickler.cli.api.ApiClient;
import dev.tickler.intake.EventReader;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import tools.jackson.databind.node.ObjectNode;

/** Builds the JSON of contract events, for the demo, tests and benchmarks. Every address in it is a fictional one. */
public final class SampleEvent {
    public static final String TENANT = "acme";

    private final ObjectNode json = ApiClient.JSON.createObjectNode();

    private SampleEvent(String type, String contractId) {
        json.put("eventId", UUID.randomUUID().toString())
                .put("type", type)
                .put("occurredAt", Instant.now().toString())
                .put("tenantId", TENANT)
                .put("contractId", contractId);
    }

    /** A contract that renews in two months, in a zone where it is about noon, so that an SMS may go at any hour. */
    public static SampleEvent upsert(String contractId) {
        int hoursAhead = 12 - OffsetDateTime.now(ZoneOffset.UTC).getHour();
        return new SampleEvent(EventReader.UPSERTED, contractId)
                .with("customer", "Example Logistics Ltd")
                .with("renewalDate", LocalDate.now(ZoneOffset.UTC).plusDays(60).toString())
                .with("noticeDays", 30)
                .with("timeZone", "Etc/GMT%+d".formatted(-hoursAhead))
                .with("amount", "12000.00")
                .with("currency", "USD");
    }

    public static SampleEvent cancel(String contractId) {
        return new SampleEvent(EventReader.CANCELLED, contractId);
    }

    public SampleEvent to(String email) {
        return with("recipients", List.of(Map.of("name", "Billing", "email", email)));
    }

    public SampleEvent to(String email, String phone) {
        return with(
                "recipients", List.of(Map.of("name", "Billing", "email", email, "phone", phone, "smsConsent", true)));
    }

    public SampleEvent remindAt(Instant... instants) {
        return with(
                "schedule",
                Map.of("remindAt", Stream.of(instants).map(Instant::toString).toList()));
    }

    public SampleEvent with(String field, Object value) {
        json.set(field, ApiClient.JSON.valueToTree(value));
        return this;
    }

    public ObjectNode json() {
        return json;
    }
}
