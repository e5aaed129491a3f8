package dev.tickler.domain;

import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.Contract;
import dev.tickler.domain.contract.ContractEvent;
import dev.tickler.domain.contract.RenewalStop;
import dev.tickler.domain.coverage.CoverageRules;
import dev.tickler.domain.coverage.RenewalStatus;
import dev.tickler.domain.plan.CatchUpMode;
import dev.tickler.domain.plan.Planner;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.MessageText;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.PlanningConditions;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderState;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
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
final class InMemoryLedger {
    static final UnknownOutcomeRules UNKNOWN_OUTCOME_RULES = new UnknownOutcomeRules(Duration.ofMinutes(5));
    static final SendingRules SENDING = new SendingRules(Duration.ofSeconds(10), UNKNOWN_OUTCOME_RULES);
    static final MessageText WORDING = new MessageText("Subject", "Text", "Acme");

    Instant now;
    Contract contract;
    List<Reminder> reminders = List.of();
    List<RenewalStatus> renewals = List.of();
    PlanningConditions conditions = PlanningConditions.NORMAL;
    Outcome nextOutcome;
    final List<String> sent = new ArrayList<>();

    InMemoryLedger(String start) {
        now = SampleContract.at(start);
    }

    InMemoryLedger receive(SampleContract sample) {
        return receive(sample.upserted(now), CatchUpMode.CATCH_UP);
    }

    InMemoryLedger cancel() {
        return receive(SampleContract.contract().cancelled(now), CatchUpMode.CATCH_UP);
    }

    InMemoryLedger receive(ContractEvent event, CatchUpMode catchUpMode) {
        contract = contract == null ? Contract.from(event, now) : contract.after(event, now);
        return replan(catchUpMode);
    }

    /** As an import without catch-up does. */
    InMemoryLedger importRow(SampleContract sample) {
        return receive(sample.upserted(now), contract == null ? CatchUpMode.HOLD_BACK : CatchUpMode.SKIP);
    }

    void suppress(String address, Reason reason) {
        conditions = new PlanningConditions(Map.of(address, reason), conditions.channels(), conditions.restore());
    }

    void configure(Channel... channels) {
        conditions = new PlanningConditions(conditions.suppressed(), Set.of(channels), conditions.restore());
    }

    InMemoryLedger stop(String renewalDate, Reason reason) {
        contract = contract.with(new RenewalStop(LocalDate.parse(renewalDate), reason, now, "admin", null));
        return replan();
    }

    /** Applies a receipt to the latest message on the channel. */
    InMemoryLedger receiveReceipt(Channel channel, Receipt.Kind kind) {
        Reminder latest = reminders.stream()
                .filter(reminder -> reminder.key().channel() == channel
                        && !reminder.attempts().isEmpty())
                .max(Comparator.comparing(
                        reminder -> reminder.attempts().getLast().startedAt()))
                .orElseThrow();
        Receipt receipt = new Receipt(kind, latest.attempts().getLast().messageId(), "none", "");
        return change(channel, reminder -> reminder.equals(latest) ? receipt.applyTo(reminder, now) : reminder);
    }

    /** Lets time pass with a worker running and a provider that accepts everything. */
    InMemoryLedger runUntil(String end) {
        while (true) {
            replan();
            Instant next = Stream.concat(
                            reminders.stream()
                                    .map(reminder -> reminder.status().nextAt())
                                    .filter(Objects::nonNull),
                            contract.upcomingRenewal(now).map(Renewal::closesAt).stream())
                    .min(Comparator.naturalOrder())
                    .orElse(Instant.MAX);
            if (next.isAfter(SampleContract.at(end))) {
                return jumpTo(end).replan();
            }
            now = next.isAfter(now) ? next : now;
            reminders = new ArrayList<>(reminders);
            reminders.replaceAll(this::sendIfDue);
        }
    }

    /** Lets time pass with no worker running. */
    InMemoryLedger jumpTo(String instant) {
        now = SampleContract.at(instant);
        return this;
    }

    InMemoryLedger change(Channel channel, UnaryOperator<Reminder> rule) {
        reminders = reminders.stream()
                .map(reminder -> reminder.key().channel() == channel ? rule.apply(reminder) : reminder)
                .toList();
        return replan();
    }

    InMemoryLedger replan() {
        return replan(CatchUpMode.CATCH_UP);
    }

    InMemoryLedger replan(CatchUpMode catchUpMode) {
        reminders = Planner.plan(contract, reminders, conditions, catchUpMode, now);
        renewals = new CoverageRules(contract, reminders, conditions, now).statuses(renewals);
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
        return reminders.stream()
                .flatMap(reminder -> reminder.lastMessage().stream()
                        .map(message -> "%s %s %s, deadline %s"
                                .formatted(
                                        reminder.plan().renewal().dayOf(message.startedAt()),
                                        reminder.key().channel(),
                                        reminder.key().step(),
                                        message.deadline())))
                .sorted()
                .toList();
    }

    List<String> states() {
        return reminders.stream()
                .map(reminder -> "%s %s %s%s"
                        .formatted(
                                reminder.key().step(),
                                reminder.key().channel(),
                                reminder.state(),
                                reminder.status().reason() == null
                                        ? ""
                                        : " " + reminder.status().reason()))
                .toList();
    }

    private Reminder sendIfDue(Reminder reminder) {
        if (!conditions.channels().contains(reminder.key().channel())) {
            return reminder;
        }
        String address = reminder.key().address();
        List<Reminder> sameAddress = reminders.stream()
                .filter(other ->
                        !other.equals(reminder) && other.key().address().equals(address))
                .toList();
        ClaimConditions claimConditions =
                new ClaimConditions(false, conditions.suppressed().get(address), conditions.restore(), sameAddress);
        Reminder claimed = SENDING.claim(reminder, claimConditions, WORDING, "account", now);
        if (!claimed.is(ReminderState.SENDING)) {
            return claimed;
        }
        if (nextOutcome != null) {
            Outcome outcome = nextOutcome;
            nextOutcome = null;
            return SENDING.record(claimed, now, outcome, now);
        }
        sent.add(OffsetDateTime.ofInstant(now, ZoneOffset.UTC) + " "
                + reminder.key().channel());
        return SENDING.record(claimed, now, new Outcome.Accepted("http-202", "202", "id-" + sent.size()), now);
    }
}
