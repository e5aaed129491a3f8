package dev.tickler.cli.doctor;

import dev.tickler.activities.provider.Account;
import dev.tickler.activities.provider.Standing;
import dev.tickler.activities.provider.sendgrid.SendGridAccountChecker;
import dev.tickler.activities.provider.twilio.TwilioAccountChecker;
import dev.tickler.platform.config.Settings;
import dev.tickler.worker.Accounts;
import java.util.List;

final class ProviderChecks {
    static final String SENDGRID = "SendGrid";
    static final String TWILIO = "Twilio";

    private ProviderChecks() {}

    static List<Check> sendGrid(Settings settings) {
        if (!settings.has("SENDGRID_API_KEY")) {
            return withoutKey(SENDGRID, "SENDGRID_API_KEY");
        }
        Account account = Accounts.sendGrid(settings);
        return judge(
                SENDGRID,
                account,
                new SendGridAccountChecker(account).check(),
                "Check SENDGRID_API_KEY, which needs the Mail Send permission, and the way to SendGrid.",
                "Let the key read Email Logs.");
    }

    static List<Check> twilio(Settings settings) {
        if (!settings.has("TWILIO_ACCOUNT_SID")) {
            return withoutKey(TWILIO, "TWILIO_ACCOUNT_SID");
        }
        Account account = Accounts.twilio(settings, settings.configFile().tenants());
        return judge(
                TWILIO,
                account,
                new TwilioAccountChecker(account).check(),
                "Check TWILIO_ACCOUNT_SID, the auth token or API key, the account in Twilio's console, and the way to Twilio.",
                "Check that the account may list its messages.");
    }

    private static List<Check> withoutKey(String provider, String setting) {
        return List.of(Check.skipped(
                provider, setting + " is not set here. Only workers need it, so run this beside one too."));
    }

    private static List<Check> judge(
            String provider, Account account, Standing standing, String accountFix, String logFix) {
        String log = provider + " log";
        return switch (standing) {
            case Standing.Unusable(String why) ->
                List.of(Check.failed(provider, "It cannot send: " + why + ".", accountFix));
            case Standing.Usable usable ->
                List.of(
                        usable.trial()
                                ? Check.warning(
                                        provider,
                                        "A trial account sends only to verified numbers.",
                                        "Upgrade the account.")
                                : Check.ok(provider, account.baseUrl() + " takes the credentials."),
                        usable.logTrouble() == null
                                ? Check.ok(log, "It can be read, so a lost reply can be settled.")
                                : Check.warning(
                                        log,
                                        "A lost reply with no receipt will become a dead letter: " + usable.logTrouble()
                                                + ".",
                                        logFix));
        };
    }
}
