package dev.tickler.messages;

import dev.tickler.domain.contract.Terms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.SmsSenders;
import dev.tickler.intake.config.Tenants;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.regex.Pattern;

/** Writes reminders from the contract's current facts. Safe to share between threads. */
public final class Composer {
    private static final Pattern LINE_BREAKS = Pattern.compile("\\s*\\R\\s*");

    private final Tenants tenants;
    private final Templates templates;
    private final Links links;
    private final String smsFrom;

    /** With the built-in templates, and no links. */
    public Composer(Tenants tenants) {
        this(new ConfigFile(tenants, null), Links.NONE, "");
    }

    /**
     * Throws a {@link BadSetting} that names everything that is wrong with the replacement templates.
     *
     * @param smsFrom the SMS sender of tenants that have none of their own; empty if it is not known
     */
    public Composer(ConfigFile configuration, Links links, String smsFrom) {
        this.smsFrom = smsFrom;
        Path folder = configuration.templates();
        this.tenants = configuration.tenants();
        this.templates = new Templates(folder == null ? Map.of() : TemplateFolder.read(folder, tenants));
        this.links = links;
    }

    /** Writes the message as it should read at that time, from which the days left are counted. */
    public Message compose(Terms terms, Reminder reminder, Instant at) {
        Facts facts = new Facts(tenants, terms, reminder, at, links);
        return switch (reminder.slot().channel()) {
            case EMAIL -> email(facts);
            case SMS -> sms(facts);
        };
    }

    private Message email(Facts facts) {
        Variables variables = new Variables(facts);
        return new Message(
                LINE_BREAKS
                        .matcher(templates.fill(Part.SUBJECT, variables).strip())
                        .replaceAll(" "),
                templates.fill(Part.TEXT, variables),
                templates.fill(Part.HTML, variables),
                CalendarEntry.of(facts, variables.say("calendarTitle"), variables.say("summary")),
                facts.url(Link.Purpose.UNSUBSCRIBE));
    }

    /** No template can leave the reference out: it is how the message is found in Twilio's log. */
    private Message sms(Facts facts) {
        boolean oneWay = SmsSenders.isAlphanumeric(
                tenants.smsSender(facts.slot().contract().tenantId(), smsFrom));
        return Message.sms(SmsText.fit(
                facts.sender(),
                facts.terms().customer(),
                (sender, customer) -> templates.fill(
                        Part.SMS, new Variables(facts).withOneWay(oneWay).withShortNames(sender, customer)),
                " Ref " + facts.reminder().id().reference(),
                // An opt-out link never fits one segment, so shortening the names would gain nothing.
                oneWay ? Gsm.TWO_SEGMENTS : Gsm.SEGMENT));
    }
}
