package dev.tickler.messages;

import dev.tickler.domain.contract.ContractTerms;
import dev.tickler.domain.reminder.Reminder;
import dev.tickler.intake.config.ConfigFile;
import dev.tickler.intake.config.SmsSenders;
import dev.tickler.intake.config.Tenants;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.regex.Pattern;

/** Renders reminders from the contract's current terms. It is thread-safe. */
public final class MessageComposer {
    private static final Pattern LINE_BREAKS = Pattern.compile("\\s*\\R\\s*");

    private final Tenants tenants;
    private final Templates templates;
    private final LinkSigner links;
    private final String smsFrom;

    /** Uses the built-in templates, and creates no links. */
    public MessageComposer(Tenants tenants) {
        this(new ConfigFile(tenants, null), LinkSigner.NONE, "");
    }

    /**
     * Throws an {@code InvalidSettingException} that names everything that is wrong with the replacement templates.
     *
     * @param smsFrom the SMS sender of tenants that have none of their own; empty if it is not known
     */
    public MessageComposer(ConfigFile configuration, LinkSigner links, String smsFrom) {
        this.smsFrom = smsFrom;
        Path folder = configuration.templates();
        this.tenants = configuration.tenants();
        this.templates = new Templates(folder == null ? Map.of() : TemplateFolder.read(folder, tenants));
        this.links = links;
    }

    /** Renders the message for sending at that time, from which the days left are counted. */
    public Message compose(ContractTerms terms, Reminder reminder, Instant at) {
        MessageFacts facts = new MessageFacts(tenants, terms, reminder, at, links);
        return switch (reminder.key().channel()) {
            case EMAIL -> email(facts);
            case SMS -> sms(facts);
        };
    }

    private Message email(MessageFacts facts) {
        TemplateVariables variables = new TemplateVariables(facts);
        return new Message(
                LINE_BREAKS
                        .matcher(templates.fill(MessagePart.SUBJECT, variables).strip())
                        .replaceAll(" "),
                templates.fill(MessagePart.TEXT, variables),
                templates.fill(MessagePart.HTML, variables),
                CalendarEntry.of(facts, variables.say("calendarTitle"), variables.say("summary")),
                facts.url(Link.Purpose.UNSUBSCRIBE));
    }

    /** The reference is appended outside the template, because Tickler needs it to find the message in Twilio's log. */
    private Message sms(MessageFacts facts) {
        boolean oneWay = SmsSenders.isAlphanumeric(
                tenants.smsSender(facts.key().contract().tenantId(), smsFrom));
        return Message.sms(SmsText.fit(
                facts.sender(),
                facts.terms().customer(),
                (sender, customer) -> templates.fill(
                        MessagePart.SMS,
                        new TemplateVariables(facts).withOneWay(oneWay).withShortNames(sender, customer)),
                " Ref " + facts.reminder().id().reference(),
                // An opt-out link never fits one segment, so shortening the names would gain nothing.
                oneWay ? GsmAlphabet.TWO_SEGMENTS : GsmAlphabet.SEGMENT));
    }
}
