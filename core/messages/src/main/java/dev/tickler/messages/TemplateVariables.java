package dev.tickler.messages;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import dev.tickler.domain.calendar.Step;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;

/** The variables that a template can use. All are always defined; one that does not apply is empty or false. */
final class TemplateVariables implements Mustache.CustomContext {
    private static final String FIELD = "fields.";
    private static final String PHRASE = "say.";

    private static final Map<String, Function<TemplateVariables, Object>> BY_NAME = Map.ofEntries(
            entry("sender", v -> v.facts.sender()),
            entry("name", v -> v.facts.name()),
            entry("address", v -> v.facts.key().address()),
            entry("customer", v -> v.facts.terms().customer()),
            entry("contractId", v -> v.facts.key().contract().contractId()),
            entry("amount", v -> v.facts.amount()),
            entry("contacts", v -> v.facts.contacts()),
            entry("language", v -> v.locale.getLanguage()),
            entry("renewalDate", v -> v.format(v.facts.renewal().date(), FormatStyle.LONG)),
            entry("deadline", v -> v.format(v.facts.renewal().deadline(), FormatStyle.LONG)),
            entry(
                    "hasNotice",
                    v -> !v.facts.renewal().deadline().equals(v.facts.renewal().date())),
            entry("isCorrection", v -> Step.isCorrection(v.facts.key().step())),
            entry("daysLeft", v -> Long.toString(v.facts.daysLeft())),
            entry("today", v -> v.facts.daysLeft() == 0),
            entry("tomorrow", v -> v.facts.daysLeft() == 1),
            entry("later", v -> v.facts.daysLeft() > 1),
            entry("when", v -> v.say("when")),
            entry("acknowledgeUrl", v -> v.facts.url(Link.Purpose.ACKNOWLEDGE)),
            entry("unsubscribeUrl", v -> v.facts.url(Link.Purpose.UNSUBSCRIBE)),
            entry("oneWay", v -> false),
            entry("shortSender", v -> v.facts.sender()),
            entry("shortCustomer", v -> v.facts.terms().customer()),
            entry(
                    "shortRenewalDate",
                    v -> GsmAlphabet.simplify(v.format(v.facts.renewal().date(), FormatStyle.MEDIUM))),
            entry(
                    "shortDeadline",
                    v -> GsmAlphabet.simplify(v.format(v.facts.renewal().deadline(), FormatStyle.MEDIUM))));

    private final MessageFacts facts;
    private final Phrases phrases;
    private final Locale locale;

    /** Caches the values, which are computed on first use. */
    private final Map<String, Object> values = new HashMap<>();

    /** Uses the contract's language if Tickler has phrases for it, and otherwise English, also for month names. */
    TemplateVariables(MessageFacts facts) {
        this(facts, Phrases.supportedLocale(facts.terms().locale()));
    }

    private TemplateVariables(MessageFacts facts, Locale locale) {
        this.facts = facts;
        this.phrases = Phrases.in(locale);
        this.locale = locale;
    }

    static boolean exists(String name) {
        return BY_NAME.containsKey(name)
                || (name.startsWith(FIELD) && name.length() > FIELD.length())
                || (name.startsWith(PHRASE) && Phrases.isForMessages(name.substring(PHRASE.length())));
    }

    static SortedSet<String> names() {
        return new TreeSet<>(BY_NAME.keySet());
    }

    MessageFacts facts() {
        return facts;
    }

    /** Returns variables in the contract's own locale, for a replacement template written in that language. */
    TemplateVariables inContractLocale() {
        Locale own = facts.terms().locale();
        if (own.equals(locale)) {
            return this;
        }
        return new TemplateVariables(facts, own)
                .withOneWay((Boolean) get("oneWay"))
                .withShortNames((String) get("shortSender"), (String) get("shortCustomer"));
    }

    TemplateVariables withShortNames(String sender, String customer) {
        values.put("shortSender", sender);
        values.put("shortCustomer", customer);
        return this;
    }

    /** For an SMS from a sender that takes no replies. */
    TemplateVariables withOneWay(boolean oneWay) {
        values.put("oneWay", oneWay);
        return this;
    }

    String say(String phrase) {
        return phrases.get(phrase, facts.key().step()).execute(this);
    }

    @Override
    public Object get(String name) {
        // computeIfAbsent would fail here, because computing a phrase reads other variables.
        Object value = values.get(name);
        if (value == null) {
            value = compute(name);
            values.put(name, value);
        }
        return value;
    }

    private Object compute(String name) {
        if (name.startsWith(FIELD)) {
            return facts.terms().fields().getOrDefault(name.substring(FIELD.length()), "");
        }
        return name.startsWith(PHRASE)
                ? say(name.substring(PHRASE.length()))
                : requireNonNull(BY_NAME.get(name), name).apply(this);
    }

    private String format(LocalDate date, FormatStyle style) {
        String text =
                DateTimeFormatter.ofLocalizedDate(style).withLocale(locale).format(date);
        // French writes the first of the month as an ordinal, which the JDK's patterns cannot express.
        return locale.getLanguage().equals("fr") && text.startsWith("1 ") ? "1er" + text.substring(1) : text;
    }
}
