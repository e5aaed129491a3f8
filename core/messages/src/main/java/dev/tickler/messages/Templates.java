package dev.tickler.messages;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.samskivert.mustache.Template;
import dev.tickler.domain.calendar.Step;
import dev.tickler.domain.reminder.ReminderKey;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Chooses the template for each part of a message: the closest replacement, or else the built-in one. */
final class Templates {
    static final String ANY = "";

    /** What a replacement applies to. All but the part may be {@link #ANY}. */
    record Scope(MessagePart part, String tenantId, String step, String locale) {}

    private static final Map<MessagePart, Template> BUILT_IN = Stream.of(MessagePart.values())
            .collect(toMap(
                    part -> part, part -> part.syntax.compile(TemplateSyntax.builtIn("templates/" + part.fileName))));

    private final Map<Scope, Template> replacements;

    Templates(Map<Scope, Template> replacements) {
        this.replacements = replacements;
    }

    /** Renders the most specific template. The tenant has the highest priority, then the step, then the locale. */
    String fill(MessagePart part, TemplateVariables variables) {
        ReminderKey key = variables.facts().key();
        Locale locale = variables.facts().terms().locale();
        // A template written for customers must not be used for the owner.
        List<String> steps = List.of(key.step(), key.isToOwner() ? Step.ESCALATION : ANY);
        for (String tenantId : List.of(key.contract().tenantId(), ANY)) {
            for (String step : steps) {
                for (String tag : List.of(locale.toLanguageTag(), locale.getLanguage(), ANY)) {
                    Template template = replacements.get(new Scope(part, tenantId, step, tag));
                    if (template != null) {
                        return template.execute(tag.equals(ANY) ? variables : variables.inContractLocale());
                    }
                }
            }
        }
        return requireNonNull(BUILT_IN.get(part)).execute(variables);
    }
}
