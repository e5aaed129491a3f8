package dev.tickler.cli.demo;

import dev.tickler.cli.run.LocalInstance;
import dev.tickler.simulator.Fault;
import dev.tickler.simulator.Simulator;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Fills a simulated Tickler with the contracts of fictional companies, so that the console has something to show. */
public final class DemoData {
    private record Market(String tenant, String zone, String locale, String currency, String legalForm) {}

    private static final List<Market> MARKETS = List.of(
            new Market("americas", "America/Chicago", "en-US", "USD", "Inc."),
            new Market("europe", "Europe/Berlin", "de-DE", "EUR", "GmbH"),
            new Market("pacific", "Australia/Sydney", "en-AU", "AUD", "Pty Ltd"),
            new Market("europe", "Europe/Paris", "fr-FR", "EUR", "SARL"),
            new Market("americas", "America/Mexico_City", "es-MX", "MXN", "S.A."),
            new Market("europe", "Europe/London", "en-GB", "GBP", "Ltd"));
    private static final List<String> NAMES =
            List.of("Alderwick", "Brindlemoor", "Corvella", "Dunmarrow", "Elvaston", "Fennhollow", "Glenvarra");
    private static final List<String> TRADES =
            List.of("Freight", "Dental", "Robotics", "Foods", "Analytics", "Textiles", "Marine", "Solar");
    private static final int CONTRACTS = 48;
    private static final int CONTRACTS_DUE_NOW = 20;

    /** Each fails once, so that a redrive succeeds. */
    private static final List<Fault> EMAIL_FAULTS = List.of(Fault.bounce(), Fault.bounce(), Fault.status(400));

    private static final List<Fault> SMS_FAULTS = List.of(
            Fault.status(400).code(21211),
            Fault.status(400).code(21408),
            Fault.status(400).code(21408));

    private final LocalInstance instance;
    private final Simulator simulator;

    public DemoData(LocalInstance instance) {
        this.instance = instance;
        this.simulator = instance.simulator().orElseThrow();
    }

    public void load() {
        List<SampleEvent> events = new ArrayList<>();
        for (Fault fault : EMAIL_FAULTS) {
            int n = events.size();
            simulator.script(fault.to(email(n)).times(1));
            events.add(dueNow(n).to(email(n)));
        }
        for (Fault fault : SMS_FAULTS) {
            int n = events.size();
            simulator.script(fault.to(phone(n)).times(1));
            events.add(dueNow(n).with("timeZone", zoneInDaytime()));
        }
        IntStream.range(events.size(), CONTRACTS_DUE_NOW)
                .mapToObj(DemoData::dueNow)
                .forEach(events::add);
        IntStream.range(events.size(), CONTRACTS).mapToObj(DemoData::contract).forEach(events::add);
        instance.api()
                .post("/v1/events/batch", events.stream().map(SampleEvent::json).toList());
    }

    private static SampleEvent dueNow(int n) {
        Instant now = Instant.now();
        Instant deadline = now.truncatedTo(ChronoUnit.DAYS).plus(Duration.ofDays(daysToDeadline(n)));
        Instant noon = deadline.plus(Duration.ofHours(12));
        return contract(n).remindAt(now, noon.minus(Duration.ofDays(7)), noon.minus(Duration.ofDays(1)));
    }

    /** The contracts that are not due now have their first step ahead, so that catch-ups do not dominate the chart. */
    private static int daysToDeadline(int n) {
        return n < CONTRACTS_DUE_NOW ? 12 + n * 4 : 73 + n;
    }

    private static SampleEvent contract(int n) {
        Market market = MARKETS.get(n % MARKETS.size());
        return SampleEvent.upsert("C-" + (2001 + n))
                .to(email(n), phone(n))
                .with("tenantId", market.tenant())
                .with("customer", company(n) + " " + market.legalForm())
                .with("timeZone", market.zone())
                .with("locale", market.locale())
                .with("currency", market.currency())
                .with("amount", 2400 + n * 7919 % 60 * 750 + ".00")
                .with(
                        "renewalDate",
                        LocalDate.now(ZoneOffset.UTC)
                                .plusDays(daysToDeadline(n) + 30L)
                                .toString())
                .with("renewsEvery", "P1Y");
    }

    /** A text is sent only by day. */
    private static String zoneInDaytime() {
        return MARKETS.stream()
                .map(Market::zone)
                .min(Comparator.comparingInt(
                        zone -> Math.abs(LocalTime.now(ZoneId.of(zone)).getHour() - 14)))
                .orElseThrow();
    }

    private static String company(int n) {
        return NAMES.get(n % NAMES.size()) + " " + TRADES.get(n % TRADES.size());
    }

    private static String email(int n) {
        return company(n).toLowerCase(Locale.ROOT).replace(' ', '.') + "@example.com";
    }

    private static String phone(int n) {
        return "+1617555" + "01%02d".formatted(n);
    }
}
