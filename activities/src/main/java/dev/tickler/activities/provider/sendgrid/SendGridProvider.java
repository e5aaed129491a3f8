package dev.tickler.activities.provider.sendgrid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.sendgrid.Method;
import com.sendgrid.helpers.mail.Mail;
import com.sendgrid.helpers.mail.objects.Attachments;
import com.sendgrid.helpers.mail.objects.ClickTrackingSetting;
import com.sendgrid.helpers.mail.objects.Content;
import com.sendgrid.helpers.mail.objects.Email;
import com.sendgrid.helpers.mail.objects.MailSettings;
import com.sendgrid.helpers.mail.objects.OpenTrackingSetting;
import com.sendgrid.helpers.mail.objects.Personalization;
import com.sendgrid.helpers.mail.objects.Setting;
import com.sendgrid.helpers.mail.objects.SubscriptionTrackingSetting;
import com.sendgrid.helpers.mail.objects.TrackingSettings;
import dev.tickler.activities.provider.MessageLog;
import dev.tickler.activities.provider.Provider;
import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.activities.provider.ProviderResponse;
import dev.tickler.activities.provider.SingleAttemptHttpClient;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.intake.config.Tenant;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.Message;
import dev.tickler.platform.providers.SendGridEvents;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Base64;

/**
 * Sends email through SendGrid. The idempotency key goes in {@code custom_args}, and comes back in receipts and logs.
 */
public final class SendGridProvider implements Provider {
    private final ProviderAccount account;
    private final Tenants tenants;
    private final InstantSource clock;
    private final SingleAttemptHttpClient http;
    private final SendGridClient api;

    /** The predicate says whether one of that tenant's emails has failed to arrive at that address before. */
    public SendGridProvider(ProviderAccount account, Tenants tenants, InstantSource clock) {
        this.account = account;
        this.tenants = tenants;
        this.clock = clock;
        http = new SingleAttemptHttpClient(account, clock);
        api = new SendGridClient(account, http);
    }

    @Override
    public String accountId() {
        return account.id();
    }

    @Override
    public String senderOf(String tenantId) {
        return requireNonNullElse(tenants.get(tenantId).sender().email(), account.from());
    }

    @Override
    public Call prepare(Reminder reminder, Message message, boolean hasBounced, Instant at) {
        String body = json(mail(reminder, message, hasBounced));
        return instant -> http.send(instant, () -> outcomeOf(api.call(Method.POST, "mail/send", body)));
    }

    @Override
    public MessageLog log() {
        return new SendGridLog(accountId(), api, http);
    }

    @Override
    public void close() {
        http.close();
    }

    private Mail mail(Reminder reminder, Message message, boolean hasBounced) {
        Personalization recipient = new Personalization();
        recipient.addTo(new Email(reminder.key().address()));
        recipient.addCustomArg(SendGridEvents.KEY_ARGUMENT, reminder.id().idempotencyKey());

        Tenant.Sender sender = tenantsSender(reminder);
        Mail mail = new Mail();
        mail.addPersonalization(recipient);
        mail.setFrom(new Email(senderOf(reminder.key().contract().tenantId()), sender.name()));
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
        mail.setTrackingSettings(withoutTracking());
        // Tickler writes to an address that has bounced only after an operator has redriven a message or lifted the
        // bounce.
        if (hasBounced) {
            mail.setMailSettings(bypassingBounceList());
        }
        return mail;
    }

    private static Attachments calendarFile(String calendar) {
        Attachments file = new Attachments();
        file.setFilename("renewal.ics");
        // SendGrid refuses most parameters here, which is why the calendar has no METHOD that would need one.
        file.setType("text/calendar");
        file.setDisposition("attachment");
        file.setContent(Base64.getEncoder().encodeToString(calendar.getBytes(UTF_8)));
        return file;
    }

    /** SendGrid keeps a bounced address on its own list permanently. Its unsubscribes and spam reports still apply. */
    private static MailSettings bypassingBounceList() {
        Setting on = new Setting();
        on.setEnable(true);
        MailSettings settings = new MailSettings();
        settings.setBypassBounceManagement(on);
        return settings;
    }

    /** Otherwise the account's settings can rewrite links, add a pixel, and add a link that unsubscribes from all its mail. */
    private static TrackingSettings withoutTracking() {
        ClickTrackingSetting clicks = new ClickTrackingSetting();
        clicks.setEnable(false);
        clicks.setEnableText(false);
        TrackingSettings tracking = new TrackingSettings();
        tracking.setClickTrackingSetting(clicks);
        OpenTrackingSetting opens = new OpenTrackingSetting();
        opens.setEnable(false);
        tracking.setOpenTrackingSetting(opens);
        SubscriptionTrackingSetting subscriptions = new SubscriptionTrackingSetting();
        subscriptions.setEnable(false);
        tracking.setSubscriptionTrackingSetting(subscriptions);
        return tracking;
    }

    private Outcome outcomeOf(ProviderResponse response) {
        // Only this status means queued. A 200 is from the sandbox, or from something that is not SendGrid.
        if (response.status() == 202) {
            return new Outcome.Accepted(
                    response.httpCode(), response.answer(""), response.headers().get("X-Message-Id"));
        }
        String errors = response.json()
                .path("errors")
                .valueStream()
                .map(error -> error.path("message").asString(""))
                .collect(joining("; "));
        return response.failure(response.httpCode(), errors, clock.instant());
    }

    private Tenant.Sender tenantsSender(Reminder reminder) {
        return tenants.get(reminder.key().contract().tenantId()).sender();
    }

    private static String json(Mail mail) {
        try {
            return mail.build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
