package dev.tickler.domain;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.Barriers;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.Sending;
import dev.tickler.domain.reminder.Settling;
import dev.tickler.domain.reminder.State;
import dev.tickler.domain.reminder.Wording;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One contract's ledger in memory, with a clock that a test moves by hand. */
final class Desk {
    static final Settling SETTLING = new Settling(Duration.ofMinutes(5));
    static final Sending SENDING = new Sending(Duration.ofSeconds(10), SETTLING, null);
    static final Wording WORDING = new Wording("Subject", "Text", "Acme");

    Instant now;
    Contract contract;
    List<Reminder> ledger = List.of();
    final List<String> sent = new ArrayList<>();

    Desk(String start) {
        now = Sample.at(start);
    }

    Desk receive(Sample sample) {
        return receive(sample.upserted(now), Planner.PassedSteps.CATCH_UP);
    }

    Desk cancel() {
        return receive(Sample.contract().cancelled(now), Planner.PassedSteps.CATCH_UP);
    }

    Desk receive(ContractEvent event, Planner.PassedSteps passedSteps) {
        contract = contract == null ? Contract.from(event) : contract.after(event);
        ledger = Planner.plan(contract, ledger, passedSteps, now);
        return this;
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
                return jumpTo(end);
            }
            now = next.isAfter(now) ? next : now;
            ledger = ledger.stream().map(this::sendIfDue).toList();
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
        ledger = Planner.plan(contract, ledger, Planner.PassedSteps.CATCH_UP, now);
        return this;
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
        Reminder claimed = SENDING.claim(reminder, Barriers.NONE, WORDING, "account", now);
        if (!claimed.is(State.SENDING)) {
            return claimed;
        }
        sent.add(OffsetDateTime.ofInstant(now, ZoneOffset.UTC) + " "
                + reminder.slot().channel());
        return SENDING.record(claimed, now, new Outcome.Accepted("202", "id-" + sent.size()), now);
    }
}
