package dev.tickler.starter.receipts;

import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.NormalForm;
import dev.tickler.domain.receipt.DelayedBounce;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.platform.providers.SendGridEvents;
import dev.tickler.store.ReminderRepository;
import dev.tickler.store.SuppressionRepository;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.stereotype.Service;
import tools.jackson.databind.JsonNode;

/** Turns SendGrid's events into opt-outs and delivery receipts. */
@Service
class SendGridEventService {
    private final ReceiptService receipts;
    private final ReminderRepository reminders;
    private final SuppressionRepository suppressions;
    private final InstantSource clock;

    SendGridEventService(
            ReceiptService receipts,
            ReminderRepository reminders,
            SuppressionRepository suppressions,
            InstantSource clock) {
        this.receipts = receipts;
        this.reminders = reminders;
        this.suppressions = suppressions;
        this.clock = clock;
    }

    void apply(JsonNode events) {
        events.valueStream()
                .filter(event -> SendGridEvents.isOptOut(event.path("event").stringValue("")))
                .forEach(this::optOut);
        receipts.apply(
                events.valueStream().flatMap(event -> reportOf(event).stream()).toList());
    }

    /** An opt-out that matches no reminder names no tenant, so it applies to all of them. */
    private void optOut(JsonNode event) {
        Optional<ReminderKey> key = reminderOf(event).flatMap(reminders::find).map(Reminder::key);
        String address = key.map(ReminderKey::address).orElse(addressIn(event));
        String tenantId = key.map(known -> known.contract().tenantId()).orElse(ContractKey.EVERY_TENANT);
        if (!address.isEmpty()) {
            suppressions.add(tenantId, address, Reason.OPTED_OUT);
        }
    }

    private static Optional<ReminderId> reminderOf(JsonNode event) {
        return ReminderId.fromKey(event.path(SendGridEvents.KEY_ARGUMENT).stringValue(""));
    }

    private Optional<ReceiptService.Report> reportOf(JsonNode event) {
        UnaryOperator<String> text = name -> event.path(name).stringValue("");
        Receipt receipt = SendGridEvents.event(
                text.apply("event"), text.apply("type"), text.apply("reason"), text.apply("sg_message_id"));
        return text.apply("event").equals("bounce") && !event.has(SendGridEvents.KEY_ARGUMENT)
                ? delayedBounce(event, receipt)
                : reminderOf(event).map(id -> new ReceiptService.Report(id, receipt));
    }

    /** A bounce with an unknown message id is about other mail that the SendGrid account sends. */
    private Optional<ReceiptService.Report> delayedBounce(JsonNode event, Receipt receipt) {
        List<Reminder> toAddress = reminders.attemptedTo(addressIn(event));
        String messageId = receipt.messageId();
        if (messageId != null) {
            return toAddress.stream()
                    .filter(reminder ->
                            reminder.attempts().stream().anyMatch(attempt -> messageId.equals(attempt.messageId())))
                    .findFirst()
                    .map(reminder -> new ReceiptService.Report(reminder.id(), receipt));
        }
        Instant at = Instant.ofEpochSecond(
                event.path("timestamp").asLong(clock.instant().getEpochSecond()));
        return new DelayedBounce(receipt, at)
                .match(toAddress)
                .map(match -> new ReceiptService.Report(match.reminder(), match.receipt()));
    }

    private static String addressIn(JsonNode event) {
        return NormalForm.address(event.path("email").stringValue(""));
    }
}
