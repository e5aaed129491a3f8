package dev.tickler.activities.provider;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.sendgrid.Method;
import com.sendgrid.helpers.mail.Mail;
import com.sendgrid.helpers.mail.objects.Attachments;
import com.sendgrid.helpers.mail.objects.ClickTrackingSetting;
import com.sendgrid.helpers.mail.objects.Content;
import com.sendgrid.helpers.mail.objects.Email;
import com.sendgrid.helpers.mail.objects.Personalization;
import com.sendgrid.helpers.mail.objects.TrackingSettings;
import dev.tickler.domain.Hashes;
import dev.tickler.domain.receipt.SendGridWords;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.input.Tenant;
import dev.tickler.input.Tenants;
import dev.tickler.messages.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Base64;

/** Email through SendGrid. The idempotency key rides in {@code custom_args}, and comes back in receipts and logs. */
public final class SendGridProvider implements Provider {
    private final Account account;
    private final Tenants tenants;
    private final InstantSource clock;
    private final Wire wire;
    private final SendGridApi api;

    public SendGridProvider(Account account, Tenants tenants, InstantSource clock) {
        this.account = account;
        this.tenants = tenants;
        this.clock = clock;
        wire = new Wire(account, clock);
        api = new SendGridApi(account, wire);
    }

    /** A key does not say which account it belongs to, so another key counts as another account. */
    @Override
    public String accountId() {
        return Hashes.of(account.secret());
    }

    @Override
    public String senderOf(Reminder reminder) {
        return requireNonNullElse(tenantsSender(reminder).email(), account.from());
    }

    @Override
    public Call prepare(Reminder reminder, Message message, Instant at) {
        String body = json(mail(reminder, message));
        return instant -> wire.send(instant, () -> outcomeOf(api.call(Method.POST, "mail/send", body)));
    }

    @Override
    public MessageLog log() {
        return new SendGridLog(api, wire);
    }

    @Override
    public void close() {
        wire.close();
    }

    private Mail mail(Reminder reminder, Message message) {
        Personalization recipient = new Personalization();
        recipient.addTo(new Email(reminder.slot().address()));
        recipient.addCustomArg(SendGridWords.KEY_ARGUMENT, reminder.id().idempotencyKey());

        Tenant.Sender sender = tenantsSender(reminder);
        Mail mail = new Mail();
        mail.addPersonalization(recipient);
        mail.setFrom(new Email(senderOf(reminder), sender.name()));
        if (sender.replyTo() != null) {
            mail.setReplyTo(new Email(sender.replyTo()));
        }
        mail.setSubject(message.subject());
        mail.addContent(new Content("text/plain", message.text()));
        mail.addContent(new Content("text/html", message.html()));
        mail.addAttachments(calendarFile(message.calendar()));
        if (!message.unsubscribeUrl().isEmpty()) {
            mail.addHeader("List-Unsubscribe", "<" + message.unsubscribeUrl() + ">");
            mail.addHeader("List-Unsubscribe-Post", "List-Unsubscribe=One-Click");
        }
        mail.setTrackingSettings(withoutRewrittenLinks());
        return mail;
    }

    private static Attachments calendarFile(String calendar) {
        Attachments file = new Attachments();
        file.setFilename("renewal.ics");
        file.setType("text/calendar");
        file.setDisposition("attachment");
        file.setContent(Base64.getEncoder().encodeToString(calendar.getBytes(UTF_8)));
        return file;
    }

    private static TrackingSettings withoutRewrittenLinks() {
        ClickTrackingSetting clicks = new ClickTrackingSetting();
        clicks.setEnable(false);
        clicks.setEnableText(false);
        TrackingSettings tracking = new TrackingSettings();
        tracking.setClickTrackingSetting(clicks);
        return tracking;
    }

    private Outcome outcomeOf(Reply reply) {
        // Only this status means queued. A 200 is from the sandbox, or from something that is not SendGrid.
        if (reply.status() == 202) {
            return new Outcome.Accepted(reply.answer(""), reply.headers().get("X-Message-Id"));
        }
        String errors = reply.json()
                .path("errors")
                .valueStream()
                .map(error -> error.path("message").asString(""))
                .collect(joining("; "));
        return reply.failure(errors, clock.instant());
    }

    private Tenant.Sender tenantsSender(Reminder reminder) {
        return tenants.get(reminder.slot().contract().tenantId()).sender();
    }

    private static String json(Mail mail) {
        try {
            return mail.build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
