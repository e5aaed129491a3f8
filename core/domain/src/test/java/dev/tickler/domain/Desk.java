package dev.tickler.domain;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.Stop;
import dev.tickler.domain.coverage.CoverageRules;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.plan.PassedSteps;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.Conditions;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.domain.reminder.Settling;
import dev.tickler.domain.reminder.State;
import dev.tickler.domain.reminder.Wording;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One contract's ledger in memory, with a clock that a test moves by hand. */
final class Desk {
    static final Settling SETTLING = new Settling(Duration.ofMinutes(5));
    static final Sending SENDING = new Sending(Duration.ofSeconds(10), SETTLING);
    static final Wording WORDING = new Wording("Subject", "Text", "Acme");

    Instant now;
    Contract contract;
    List<Reminder> ledger = List.of();
    List<RenewalStatus> renewals = List.of();
    Conditions conditions = Conditions.NORMAL;
    Outcome nextOutcome;
    final List<String> sent = new ArrayList<>();

    Desk(String start) {
        now = Sample.at(start);
    }

    Desk receive(Sample sample) {
        return receive(sample.upserted(now), PassedSteps.CATCH_UP);
    }

    Desk cancel() {
        return receive(Sample.contract().cancelled(now), PassedSteps.CATCH_UP);
    }

    Desk receive(ContractEvent event, PassedSteps passedSteps) {
        contract = contract == null ? Contract.from(event, now) : contract.after(event, now);
        return replan(passedSteps);
    }

    /** As an import without catch-up does. */
    Desk importRow(Sample sample) {
        return receive(sample.upserted(now), contract == null ? PassedSteps.HOLD_BACK : PassedSteps.SKIP);
    }

    void suppress(String address, Reason reason) {
        conditions = new Conditions(Map.of(address, reason), conditions.channels(), conditions.restore());
    }

    void configure(Channel... channels) {
        conditions = new Conditions(conditions.suppressed(), Set.of(channels), conditions.restore());
    }

    Desk stop(String renewalDate, Reason reason) {
        contract = contract.with(new Stop(LocalDate.parse(renewalDate), reason, now, "admin", null));
        return replan();
    }

    /** Applies the provider's news to the latest message on the channel. */
    Desk hear(Channel channel, Receipt.News news) {
        Reminder latest = ledger.stream()
                .filter(reminder -> reminder.slot().channel() == channel
                        && !reminder.attempts().isEmpty())
                .max(Comparator.comparing(
                        reminder -> reminder.attempts().getLast().startedAt()))
                .orElseThrow();
        Receipt receipt = new Receipt(news, latest.attempts().getLast().messageId(), "");
        return change(channel, reminder -> reminder.equals(latest) ? receipt.applyTo(reminder, now) : reminder);
    }

    /** Lets time pass with a worker running and a provider that accepts everything. */
    Desk runUntil(String end) {
        while (true) {
            replan();
            Instant next = Stream.concat(
                            ledger.stream()
                                    .map(reminder -> reminder.status().nextAt())
                                    .filter(Objects::nonNull),
                            contract.upcomingRenewal(now).map(Renewal::closesAt).stream())
                    .min(Comparator.naturalOrder())
                    .orElse(Instant.MAX);
            if (next.isAfter(Sample.at(end))) {
                return jumpTo(end).replan();
            }
            now = next.isAfter(now) ? next : now;
            ledger = new ArrayList<>(ledger);
            ledger.replaceAll(this::sendIfDue);
        }
    }

    /** Lets time pass with no worker running. */
    Desk jumpTo(String instant) {
        now = Sample.at(instant);
        return this;
    }

    Desk change(Channel channel, UnaryOperator<Reminder> rule) {
        ledger = ledger.stream()
                .map(reminder -> reminder.slot().channel() == channel ? rule.apply(reminder) : reminder)
                .toList();
        return replan();
    }

    Desk replan() {
        return replan(PassedSteps.CATCH_UP);
    }

    Desk replan(PassedSteps passedSteps) {
        ledger = Planner.plan(contract, ledger, conditions, passedSteps, now);
        renewals = new CoverageRules(contract, ledger, conditions, now).statuses(renewals);
        return this;
    }

    /** Each renewal's date, coverage and reason. */
    List<String> coverage() {
        return renewals.stream()
                .map(status -> status.renewal().date() + " " + status.coverage()
                        + (status.reason() == null ? "" : " " + status.reason()))
                .toList();
    }

    /** The step of each message that went, with its day and the deadline that it gave. */
    List<String> messages() {
        return ledger.stream()
                .flatMap(reminder -> reminder.lastMessage().stream()
                        .map(message -> "%s %s %s, deadline %s"
                                .formatted(
                                        reminder.plan().renewal().dayOf(message.startedAt()),
                                        reminder.slot().channel(),
                                        reminder.slot().step(),
                                        message.deadline())))
                .sorted()
                .toList();
    }

    List<String> states() {
        return ledger.stream()
                .map(reminder -> "%s %s %s%s"
                        .formatted(
                                reminder.slot().step(),
                                reminder.slot().channel(),
                                reminder.state(),
                                reminder.status().reason() == null
                                        ? ""
                                        : " " + reminder.status().reason()))
                .toList();
    }

    private Reminder sendIfDue(Reminder reminder) {
        if (!conditions.channels().contains(reminder.slot().channel())) {
            return reminder;
        }
        String address = reminder.slot().address();
        List<Reminder> sameAddress = ledger.stream()
                .filter(other ->
                        !other.equals(reminder) && other.slot().address().equals(address))
                .toList();
        Barriers barriers =
                new Barriers(false, conditions.suppressed().get(address), conditions.restore(), sameAddress);
        Reminder claimed = SENDING.claim(reminder, barriers, WORDING, "account", now);
        if (!claimed.is(State.SENDING)) {
            return claimed;
        }
        if (nextOutcome != null) {
            Outcome outcome = nextOutcome;
            nextOutcome = null;
            return SENDING.record(claimed, now, outcome, now);
        }
        sent.add(OffsetDateTime.ofInstant(now, ZoneOffset.UTC) + " "
                + reminder.slot().channel());
        return SENDING.record(claimed, now, new Outcome.Accepted("202", "id-" + sent.size()), now);
    }
}
