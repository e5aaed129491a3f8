package dev.tickler.store.model;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.LookupResult;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderKey;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;

/** Stands for both providers. It fails in every way that they can, and keeps what really went out. */
final class SimulatedProvider {
    /** A message that really went out. */
    static final class SentMessage {
        final ReminderId reminderId;
        final ReminderKey key;
        final LocalDate deadline;
        final Instant stepAt;
        final Instant dueAt;
        final Instant at;
        final String id;
        Receipt.Kind kind = Receipt.Kind.ACCEPTED;

        /** Whether it went between a backup and the restore of that backup. */
        boolean forgotten;

        SentMessage(Reminder reminder, Instant at, String id) {
            this.reminderId = reminder.id();
            this.key = reminder.key();
            this.deadline = reminder.plan().renewal().deadline();
            this.stepAt = reminder.plan().stepAt();
            this.dueAt = reminder.plan().dueAt();
            this.at = at;
            this.id = id;
        }

        boolean arrived() {
            return kind == Receipt.Kind.ACCEPTED || kind == Receipt.Kind.DELIVERED;
        }

        boolean isAbout(ContractKey contract, LocalDate renewalDate) {
            return key.contract().equals(contract) && key.renewalDate().equals(renewalDate);
        }

        Receipt receipt() {
            return new Receipt(kind, id, "none", "");
        }

        @Override
        public String toString() {
            return "%s %s, deadline %s, %s%s".formatted(at, key, deadline, kind, forgotten ? ", forgotten" : "");
        }
    }

    final List<SentMessage> messages = new ArrayList<>();
    boolean failing;
    boolean refusing;
    boolean logUnreadable;

    private final Random random;
    private final Consumer<SentMessage> onSend;

    SimulatedProvider(Random random, Consumer<SentMessage> onSend) {
        this.random = random;
        this.onSend = onSend;
    }

    /** Empty if the worker dies before it can record the answer. */
    Optional<Outcome> call(Reminder claimed, Instant now) {
        if (refusing) {
            return Optional.of(new Outcome.Refused("http-400", "HTTP 400"));
        }
        return Optional.ofNullable(
                switch (failing ? random.nextInt(12) : -1) {
                    case 0, 1, 2, 3 -> new Outcome.NotSent("http-429", "HTTP 429", Duration.ZERO);
                    case 4, 5, 6 -> new Outcome.Refused("http-400", "HTTP 400");
                    case 7 -> new Outcome.ProviderTrouble("http-401", "HTTP 401", Duration.ZERO);
                    case 8, 9, 10 -> loseTheAnswer(claimed, now);
                    default -> new Outcome.Accepted("http-202", "HTTP 202", accept(claimed, now).id);
                });
    }

    private Outcome loseTheAnswer(Reminder claimed, Instant now) {
        if (random.nextBoolean()) {
            accept(claimed, now);
        }
        return random.nextBoolean() ? new Outcome.Unknown("http-500", "HTTP 500") : null;
    }

    private SentMessage accept(Reminder claimed, Instant now) {
        SentMessage message = new SentMessage(claimed, now, "message-" + messages.size());
        onSend.accept(message);
        messages.add(message);
        return message;
    }

    LookupResult lookUp(Reminder unknown) {
        if (logUnreadable) {
            return new LookupResult.Inconclusive("the log cannot be read");
        }
        Set<String> known = unknown.attempts().stream()
                .map(Attempt::messageId)
                .filter(Objects::nonNull)
                .collect(toSet());
        return messages.reversed().stream()
                .filter(message -> message.reminderId.equals(unknown.id()) && !known.contains(message.id))
                .findFirst()
                .<LookupResult>map(message -> new LookupResult.Listed(message.receipt()))
                .orElse(new LookupResult.Absent());
    }
}
