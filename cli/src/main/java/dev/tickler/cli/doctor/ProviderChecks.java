package dev.tickler.cli.doctor;

import dev.tickler.activities.ProviderAccounts;
import dev.tickler.activities.provider.AccountStatus;
import dev.tickler.activities.provider.ProviderAccount;
import dev.tickler.activities.provider.sendgrid.SendGridAccountChecker;
import dev.tickler.activities.provider.twilio.TwilioAccountChecker;
import dev.tickler.platform.config.Settings;
import dev.tickler.platform.config.TicklerProperties;
import java.util.List;

final class ProviderChecks {
    static final String SENDGRID = "SendGrid";
    static final String TWILIO = "Twilio";

    private ProviderChecks() {}

    static List<CheckResult> sendGrid(Settings settings) {
        if (!settings.has("SENDGRID_API_KEY")) {
            return withoutKey(SENDGRID, "SENDGRID_API_KEY");
        }
        ProviderAccount account = ProviderAccounts.from(settings).sendGrid();
        return evaluate(
                SENDGRID,
                account,
                new SendGridAccountChecker(account).check(),
                "Check SENDGRID_API_KEY, which needs the Mail Send permission, and the network route to SendGrid.",
                "Let the key read Email Logs.");
    }

    static List<CheckResult> twilio(Settings settings) {
        if (!settings.has("TWILIO_ACCOUNT_SID")) {
            return withoutKey(TWILIO, "TWILIO_ACCOUNT_SID");
        }
        ProviderAccount account = ProviderAccounts.from(settings)
                .twilio(settings.bind(TicklerProperties.class).readConfigFile().tenants());
        return evaluate(
                TWILIO,
                account,
                new TwilioAccountChecker(account).check(),
                "Check TWILIO_ACCOUNT_SID, the auth token or API key, the account in Twilio's console, and the network route to Twilio.",
                "Check that the account may list its messages.");
    }

    private static List<CheckResult> withoutKey(String provider, String setting) {
        return List.of(CheckResult.skipped(
                provider,
                setting + " is not set here. Only workers need it, so also run doctor with a worker's settings."));
    }

    private static List<CheckResult> evaluate(
            String provider, ProviderAccount account, AccountStatus status, String accountFix, String logFix) {
        String log = provider + " log";
        return switch (status) {
            case AccountStatus.Unusable(String why) ->
                List.of(CheckResult.failed(provider, "It cannot send: " + why + ".", accountFix));
            case AccountStatus.Usable usable ->
                List.of(
                        usable.trial()
                                ? CheckResult.warning(
                                        provider,
                                        "A trial account sends only to verified numbers.",
                                        "Upgrade the account.")
                                : CheckResult.ok(provider, account.baseUrl() + " accepts the credentials."),
                        usable.logError() == null
                                ? CheckResult.ok(
                                        log,
                                        "It can be read, so Tickler can find out whether a message was sent when a reply is lost.")
                                : CheckResult.warning(
                                        log,
                                        "A lost reply with no receipt will become a dead letter: " + usable.logError()
                                                + ".",
                                        logFix));
        };
    }
}
