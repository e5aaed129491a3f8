package dev.tickler.bench.environment;

import dev.tickler.cli.demo.SampleEvent;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.simulator.Call;
import dev.tickler.workflows.renewal.RenewalWorkflow;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One contract's reminder, in the form that every candidate is given. The customer's name identifies the reminder in
 * the message text, so results are read from the simulator's calls without trusting a candidate's own records.
 *
 * @param version increases when the reminder is moved to another time
 * @param person the number from which addresses are made; contracts that share it get similar messages
 */
public record ScheduledReminder(int contract, int version, int person, Instant dueAt, Set<Channel> channels) {
    private static final int NOTICE_DAYS = 30;
    private static final Pattern NAME = Pattern.compile("Client \\d+ v\\d+");
    private static final AtomicInteger LAST_CONTRACT = new AtomicInteger();

    public static ScheduledReminder next(Instant dueAt, Channel channel) {
        int contract = nextContract();
        return new ScheduledReminder(contract, 1, contract, dueAt.truncatedTo(ChronoUnit.MILLIS), Set.of(channel));
    }

    public static List<ScheduledReminder> emails(int count, Instant dueAt) {
        return Stream.generate(() -> next(dueAt, Channel.EMAIL)).limit(count).toList();
    }

    public static int nextContract() {
        return LAST_CONTRACT.incrementAndGet();
    }

    public static String nameIn(Call call) {
        Matcher name = NAME.matcher(call.text());
        return name.find() ? name.group() : "";
    }

    public String name() {
        return "Client " + contract + " v" + version;
    }

    public String contractId() {
        return "C-" + contract;
    }

    public String workflowId() {
        return RenewalWorkflow.id(new ContractKey(SampleEvent.TENANT, contractId()));
    }

    public String address(Channel channel) {
        return channel == Channel.EMAIL
                ? "client" + person + "@example.com"
                : "+1%03d55501%02d".formatted(200 + person / 100 % 800, person % 100);
    }

    public LocalDate renewalDate() {
        return LocalDate.ofInstant(dueAt, ZoneOffset.UTC).plusDays(60L + 10L * version);
    }

    public LocalDate deadline() {
        return renewalDate().minusDays(NOTICE_DAYS);
    }

    public SampleEvent event() {
        Map<String, Object> recipient = new HashMap<>(Map.of("name", "Billing", "smsConsent", true));
        channels.forEach(channel -> recipient.put(channel == Channel.EMAIL ? "email" : "phone", address(channel)));
        return SampleEvent.upsert(contractId())
                .with("customer", name())
                .with("renewalDate", renewalDate().toString())
                .with("noticeDays", NOTICE_DAYS)
                .with("recipients", List.of(recipient))
                .remindAt(dueAt);
    }
}
