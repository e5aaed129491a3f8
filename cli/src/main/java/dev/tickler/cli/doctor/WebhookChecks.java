package dev.tickler.cli.doctor;

import dev.tickler.activities.ProviderAccounts;
import dev.tickler.activities.provider.AccountChecker;
import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.activities.provider.sendgrid.SendGridAccountChecker;
import dev.tickler.activities.provider.twilio.TwilioAccountChecker;
import dev.tickler.intake.config.SmsSenders;
import dev.tickler.intake.config.Tenants;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks that the providers will tell Tickler about deliveries, bounces and opt-outs. */
final class WebhookChecks {
    static final String SENDGRID = "SendGrid webhook";
    static final String TWILIO = "Twilio webhooks";

    private static final List<String> NEEDED_EVENTS =
            List.of("processed", "delivered", "bounce", "dropped", "unsubscribe", "spam_report");

    private WebhookChecks() {}

    static List<CheckResult> sendGrid(Settings settings) {
        return settings
                .url("TICKLER_PUBLIC_URL")
                .filter(publicUrl -> settings.has("SENDGRID_API_KEY"))
                .map(publicUrl -> eventWebhook(settings, publicUrl + "/webhooks/sendgrid"))
                .stream()
                .toList();
    }

    static List<CheckResult> twilio(Settings settings) {
        Optional<URI> publicUrl = settings.url("TICKLER_PUBLIC_URL");
        if (publicUrl.isEmpty() || !settings.has("TWILIO_ACCOUNT_SID")) {
            return List.of();
        }
        List<CheckResult> checks = new ArrayList<>();
        if (!settings.has("TWILIO_AUTH_TOKEN")) {
            checks.add(CheckResult.warning(
                    TWILIO,
                    "TWILIO_AUTH_TOKEN is not set here. Twilio signs webhooks with it, also when an API key sends, and a starter without it refuses every receipt and reply.",
                    "Give TWILIO_AUTH_TOKEN to the starters. Workers do not need it."));
        }
        Tenants tenants =
                settings.bind(TicklerProperties.class).readConfigFile().tenants();
        ProviderAccount account = ProviderAccounts.from(settings).twilio(tenants);
        tenants.smsSenders(account.from())
                .filter(SmsSenders::isMessagingService)
                .map(sid -> inboundWebhook(account, sid, publicUrl.get() + "/webhooks/twilio/inbound"))
                .forEach(checks::add);
        return checks;
    }

    private static CheckResult eventWebhook(Settings settings, String url) {
        String setUp = "Enable a signed Event Webhook at " + url + ", with the events "
                + String.join(", ", NEEDED_EVENTS) + ".";
        try {
            return new SendGridAccountChecker(ProviderAccounts.from(settings).sendGrid())
                    .eventWebhooks().stream()
                            .filter(webhook -> webhook.url().equals(url)
                                    && webhook.switches().contains("enabled"))
                            .findFirst()
                            .map(webhook -> evaluate(webhook, settings))
                            .orElse(CheckResult.warning(
                                    SENDGRID,
                                    "No enabled Event Webhook points here, so Tickler will not learn of deliveries or bounces.",
                                    setUp));
        } catch (AccountChecker.UnavailableException e) {
            return CheckResult.skipped(
                    SENDGRID,
                    "Its settings cannot be read: " + e.getMessage()
                            + ". Let the key read the Event Webhook's settings, or check them by hand.");
        }
    }

    private static CheckResult evaluate(SendGridAccountChecker.EventWebhook webhook, Settings settings) {
        List<String> missing = NEEDED_EVENTS.stream()
                .filter(event -> !webhook.switches().contains(event))
                .toList();
        if (!missing.isEmpty()) {
            return CheckResult.failed(
                    SENDGRID,
                    "These events are switched off: " + String.join(", ", missing) + ".",
                    "Switch them on in the Event Webhook's settings.");
        }
        if (webhook.publicKey().isEmpty()) {
            return CheckResult.failed(
                    SENDGRID,
                    "It is not signed, so Tickler refuses its posts.",
                    "Turn on its signature verification, and put the verification key in SENDGRID_WEBHOOK_KEY.");
        }
        return settings.text("SENDGRID_WEBHOOK_KEY")
                        .filter(key -> !key.equals(webhook.publicKey()))
                        .isPresent()
                ? CheckResult.failed(
                        SENDGRID,
                        "SENDGRID_WEBHOOK_KEY is not its verification key, so Tickler refuses its posts.",
                        "Copy the key again from the Event Webhook's settings.")
                : CheckResult.ok(SENDGRID, "It points here, is signed and has every event that Tickler needs.");
    }

    private static CheckResult inboundWebhook(ProviderAccount account, String sid, String url) {
        try {
            TwilioAccountChecker.InboundWebhook webhook = new TwilioAccountChecker(account).inboundWebhookOf(sid);
            if (webhook.defersToNumber()) {
                return CheckResult.skipped(
                        TWILIO,
                        sid + " leaves incoming texts to each number. Check by hand that each posts to " + url + ".");
            }
            return webhook.url().equals(url) && webhook.method().equals("POST")
                    ? CheckResult.ok(TWILIO, sid + " posts incoming texts here.")
                    : CheckResult.warning(
                            TWILIO,
                            sid + " does not post incoming texts here, so Tickler will miss replies and some opt-outs.",
                            "In the Messaging Service's Integration settings, send a webhook by POST to " + url + ".");
        } catch (AccountChecker.UnavailableException e) {
            return CheckResult.skipped(TWILIO, "The settings of " + sid + " cannot be read: " + e.getMessage() + ".");
        }
    }
}
