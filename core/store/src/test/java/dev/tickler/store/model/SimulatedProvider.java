package dev.tickler.store.model;

import static java.util.stream.Collectors.toSet;

import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.Attempt;
import dev.tickler.domain.reminder.Finding;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.Slot;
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
        final ReminderId key;
        final Slot slot;
        final LocalDate deadline;
        final Instant stepAt;
        final Instant dueAt;
        final Instant at;
        final String id;
        Receipt.News news = Receipt.News.ACCEPTED;

        /** Whether it went between a backup and the restore of that backup. */
        boolean forgotten;

        SentMessage(Reminder reminder, Instant at, String id) {
            this.key = reminder.id();
            this.slot = reminder.slot();
            this.deadline = reminder.plan().renewal().deadline();
            this.stepAt = reminder.plan().stepAt();
            this.dueAt = reminder.plan().dueAt();
            this.at = at;
            this.id = id;
        }

        boolean arrived() {
            return news == Receipt.News.ACCEPTED || news == Receipt.News.DELIVERED;
        }

        boolean isAbout(ContractKey contract, LocalDate renewalDate) {
            return slot.contract().equals(contract) && slot.renewalDate().equals(renewalDate);
        }

        Receipt receipt() {
            return new Receipt(news, id, "");
        }

        @Override
        public String toString() {
            return "%s %s, deadline %s, %s%s".formatted(at, slot, deadline, news, forgotten ? ", forgotten" : "");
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
            return Optional.of(new Outcome.Refused("HTTP 400"));
        }
        return Optional.ofNullable(
                switch (failing ? random.nextInt(12) : -1) {
                    case 0, 1, 2, 3 -> new Outcome.NotSent("HTTP 429", Duration.ZERO);
                    case 4, 5, 6 -> new Outcome.Refused("HTTP 400");
                    case 7 -> new Outcome.ProviderTrouble("HTTP 401", Duration.ZERO);
                    case 8, 9, 10 -> loseTheAnswer(claimed, now);
                    default -> new Outcome.Accepted("HTTP 202", accept(claimed, now).id);
                });
    }

    private Outcome loseTheAnswer(Reminder claimed, Instant now) {
        if (random.nextBoolean()) {
            accept(claimed, now);
        }
        return random.nextBoolean() ? new Outcome.Unknown("HTTP 500") : null;
    }

    private SentMessage accept(Reminder claimed, Instant now) {
        SentMessage message = new SentMessage(claimed, now, "message-" + messages.size());
        onSend.accept(message);
        messages.add(message);
        return message;
    }

    Finding lookUp(Reminder unknown) {
        if (logUnreadable) {
            return new Finding.Inconclusive("the log cannot be read");
        }
        Set<String> known = unknown.attempts().stream()
                .map(Attempt::messageId)
                .filter(Objects::nonNull)
                .collect(toSet());
        return messages.reversed().stream()
                .filter(message -> message.key.equals(unknown.id()) && !known.contains(message.id))
                .findFirst()
                .<Finding>map(message -> new Finding.Listed(message.receipt()))
                .orElse(new Finding.Absent());
    }
}
