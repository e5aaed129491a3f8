package dev.tickler.activities.provider;

import dev.tickler.activities.provider.sendgrid.SendGridProvider;
import dev.tickler.activities.provider.twilio.TwilioProvider;
import dev.tickler.domain.SampleContract;
import dev.tickler.domain.calendar.Channel;
import dev.tickler.domain.calendar.Renewal;
import dev.tickler.domain.contract.ContractKey;
import dev.tickler.domain.reminder.ClaimConditions;
import dev.tickler.domain.reminder.Outcome;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.domain.reminder.ReminderId;
import dev.tickler.domain.reminder.ReminderKey;
import dev.tickler.domain.reminder.ReminderPlan;
import dev.tickler.domain.reminder.SendingRules;
import dev.tickler.domain.reminder.UnknownOutcomeRules;
import dev.tickler.intake.config.Tenants;
import dev.tickler.messages.Message;
import dev.tickler.simulator.Simulator;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Both vendors' SDKs, over HTTP, against the simulator. */
@ParameterizedClass
@EnumSource(Channel.class)
abstract class ProviderTestBase {
    static final Duration TIMEOUT = Duration.ofMinutes(1);
    static final InstantSource CLOCK = InstantSource.system();

    @Parameter
    Channel channel;

    @AutoClose
    final Simulator simulator = Simulator.start();

    @AutoClose
    Provider provider;

    String subject = "The same subject";

    @BeforeEach
    void connect() {
        provider = provider(simulator.url(), TIMEOUT, "");
    }

    Provider provider(URI url, Duration timeout, String typo) {
        return switch (channel) {
            case EMAIL ->
                new SendGridProvider(
                        new ProviderAccount(
                                url, "", Simulator.SENDGRID_API_KEY + typo, "renewals@example.com", 50, timeout),
                        Tenants.UNCONFIGURED,
                        CLOCK);
            case SMS ->
                new TwilioProvider(
                        new ProviderAccount(
                                url,
                                Simulator.TWILIO_ACCOUNT_SID,
                                Simulator.TWILIO_AUTH_TOKEN + typo,
                                "+12025550100",
                                50,
                                timeout),
                        Tenants.UNCONFIGURED,
                        simulator.url(),
                        CLOCK);
        };
    }

    Outcome send(Reminder reminder) {
        return prepare(reminder).make(Instant.now());
    }

    Provider.Call prepare(Reminder reminder) {
        return provider.prepare(reminder, message(reminder.id()), false, Instant.now());
    }

    private Message message(ReminderId id) {
        return new Message(
                subject,
                "Grüße & 100% + the same text " + id.reference(),
                "<p>The same text</p>",
                "BEGIN:VCALENDAR",
                "");
    }

    Reminder reminder(String contractId) {
        return reminder(contractId, channel == Channel.SMS ? SampleContract.PHONE : "o'brien@example.com");
    }

    /** Claimed just now, at noon. */
    Reminder reminder(String contractId, String address) {
        Instant now = Instant.now();
        LocalDate date = LocalDate.now(ZoneOffset.UTC).plusDays(30);
        ZoneId noon = ZoneOffset.ofHours(12 - now.atZone(ZoneOffset.UTC).getHour());
        ReminderKey key = new ReminderKey(new ContractKey("acme", contractId), date, "30d", channel, address);
        Reminder planned =
                Reminder.planned(key, new ReminderPlan("evt", new Renewal(date, date, noon), now, now, null, null));
        return new SendingRules(TIMEOUT, new UnknownOutcomeRules(TIMEOUT))
                .claim(planned, ClaimConditions.NONE, message(key.id()).wording("Acme"), "account", now);
    }
}
