package dev.tickler.starter.receipts;

import org.springframework.stereotype.Service;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickler.domain.Reason;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.contract.NormalForm;
import dev.tickler.domain.receipt.DelayedBounce;
import dev.tickler.domain.reminder.Receipt;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.intake.fields.InvalidValueException;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.providers.SendGridEvents;
import dev.tickler.platform.providers.SendGridProperties;
import dev.tickler.starter.http.ApiException;
import dev.tickler.starter.http.RequestBodies;
import dev.tickler.store.ReminderRepository;
import dev.tickler.store.SuppressionRepository;
import jakarta.servlet.http.HttpServletRequest;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** Turns SendGrid's events into opt-outs and delivery receipts. */
@Service
class SendGridEventService {
    private final ReceiptService receipts;
    private final ReminderRepository reminders;
    private final SuppressionRepository suppressions;
    private final InstantSource clock;

    SendGridEventService(ReceiptService receipts, ReminderRepository reminders, SuppressionRepository suppressions, InstantSource clock) {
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

    /** An event that leads to no reminder does not tell whose mail is unwanted, so it counts for every tenant. */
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

    /** If it has a message id that is none of ours, it is about other mail that the account sends. */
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
